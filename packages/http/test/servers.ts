import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, type Server } from "node:net";
import { onTestFinished, vi } from "vitest";
import { closedPort } from "#test-support";

export async function listen(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

/** A real SOCKS5 server. Give it only loopback addresses: it would look a name up. */
export async function startMicrosocks(...args: string[]) {
  const port = await closedPort();
  const child = spawn("microsocks", ["-i", "127.0.0.1", "-p", `${port}`, ...args], {
    stdio: "ignore",
  });
  onTestFinished(() => void child.kill());
  await vi.waitFor(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }, 30_000);
  return `127.0.0.1:${port}`;
}
