// The only module that loads the wasm. Its types are written by the build, from the C++ bindings.
import createModule, { type Engine, type Limits, type MainModule } from "#engine";
import { byId } from "./page/dom.ts";

export type { Cue, Engine, Limits, Notice, Range, Snapshot, Status } from "#engine";
export type Action = Parameters<Engine["perform"]>[0];
export type Direction = Parameters<Engine["steer"]>[0];
export type Host = ConstructorParameters<MainModule["Engine"]>[0];

export interface Game {
  engine: Engine;
  limits: Limits;
  menu: (name: string) => string[];
}

// Compressed before it is made text, the wasm costs almost nothing extra for being in the page.
async function compile(): Promise<WebAssembly.Module> {
  const holder = byId("engine");
  const packed = await fetch(`data:application/gzip;base64,${holder.textContent}`);
  holder.remove();
  const bytes = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

export async function loadEngine(): Promise<(host: Host, isTouchScreen: boolean) => Game> {
  const compiled = await compile();
  const module = await new Promise<MainModule>((resolve, reject) => {
    createModule({
      // A getter, because the canvas is replaced when its WebGL context is lost.
      get canvas(): HTMLElement {
        return byId("canvas");
      },
      instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (made: WebAssembly.Instance) => void,
      ): void {
        WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  });
  return (host, isTouchScreen) => ({
    engine: new module.Engine(host, location.search, isTouchScreen),
    limits: module.limits(),
    menu: module.menu,
  });
}
