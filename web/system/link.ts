// A run or a level sits in the fragment, which browsers never send to the host.

export function addressWithoutFragment(): string {
  return location.href.replace(/#.*/s, "");
}

export function linkTo(code: string, kind: "run" | "level" = "run"): string {
  return `${location.href.replace(/[?#].*/s, "")}#${kind}=${code}`;
}

export function isAddressOfUseToOthers(): boolean {
  const isThisDevice = /(^|\.)localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1\]$/.test(
    location.hostname,
  );
  return location.protocol.startsWith("http") && !isThisDevice;
}
