// The only module that loads the wasm. Its types are written by the build, from the C++ bindings.
import { XzReadableStream } from "xz-decompress";
import createModule, { type Engine, type Limits, type MainModule, type Model } from "#engine";
import { all, byId } from "./page/dom.ts";

export type {
  Contestant,
  Cue,
  DailyResult,
  DailyVerdict,
  Engine,
  Feat,
  Figures,
  Framing,
  Knockout,
  Level,
  LevelRow,
  LevelTitle,
  Limits,
  Margin,
  Marker,
  Match,
  Model,
  Notice,
  Range,
  RecordTable,
  Result,
  Runner,
  Share,
  Snapshot,
  Split,
  Tally,
  Workshop,
} from "#engine";
export type Action = Parameters<Engine["perform"]>[0];
export type Direction = Parameters<Engine["steer"]>[0];
export type Device = Parameters<Engine["steer"]>[1];
export type OptionName = Parameters<Engine["choose"]>[0];
export type Pace = Model["pace"];
export type Choices = Model["choices"];
export type Host = ConstructorParameters<MainModule["Engine"]>[0];
type Arrival = ConstructorParameters<MainModule["Engine"]>[1];

export interface Game extends Pick<MainModule, "menu" | "paces" | "difficultyOf"> {
  engine: Engine;
  limits: Limits;
  /** The latest that the engine has pushed. */
  model: Model;
}

function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

// The wasm ends the page, in pieces, so that it can be unpacked while the rest is on its way.
function arrivingPieces(): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(stream): void {
      const take = (): void => {
        for (const piece of all<HTMLMetaElement>("meta[itemprop=engine]")) {
          stream.enqueue(bytesOf(piece.content));
          piece.remove();
        }
      };
      const watcher = new MutationObserver(take);
      watcher.observe(document.body, { childList: true });
      addEventListener("DOMContentLoaded", () => {
        watcher.disconnect();
        take();
        stream.close();
      });
    },
  });
}

async function compile(): Promise<WebAssembly.Module> {
  const bytes = new XzReadableStream(arrivingPieces());
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

export async function loadEngine(): Promise<(host: Host, arrival: Arrival) => Game> {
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
  return (host, arrival) => {
    const engine = new module.Engine(host, arrival);
    const { menu, paces, difficultyOf } = module;
    return { engine, menu, paces, difficultyOf, limits: module.limits(), model: engine.model() };
  };
}
