import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { cleanEnv, repoPath, tempFolder } from "#test-support";

export const PROGRAM = repoPath("apps/mcp/dist/main.js");
const CLIENT_INFO = { name: "test", version: "1" };

async function connect(transport, options = {}) {
  const client = new Client(CLIENT_INFO, options);
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

/** The official client, talking to the built program. */
export function connectToProgram({ env = {}, args = [], cwd = tempFolder(), ...options } = {}) {
  const program = { command: process.execPath, args: [PROGRAM, ...args], env: cleanEnv(env), cwd };
  return connect(new StdioClientTransport({ ...program, stderr: "ignore" }), options);
}

/** The official client, connected as the Claude Agent SDK connects to an in-process server. */
export async function connectInProcess(server) {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await server.connect(theirs);
  return connect(ours);
}

export async function call(client, name, input, options) {
  const { content, isError = false } = await client.callTool({ name, arguments: input }, options);
  return { text: content.map(({ text }) => text).join(""), isError };
}

/** The built program after its handshake, with nothing between the test and its pipes. */
export async function startProgram(env = {}) {
  const child = spawn(process.execPath, [PROGRAM], { env: cleanEnv(env), cwd: tempFolder() });
  onTestFinished(() => void child.kill("SIGKILL"));
  const closed = once(child, "close");
  const output = { stdout: [], stderr: [] };
  const lines = createInterface(child.stdout).on("line", (line) => output.stdout.push(line));
  createInterface(child.stderr).on("line", (line) => output.stderr.push(line));
  let id = 0;
  const send = (method, params) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
  const request = async (method, params) => {
    send(method, params);
    return JSON.parse((await once(lines, "line"))[0]);
  };
  await request("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo: CLIENT_INFO,
  });
  return { child, closed, output, send, request };
}
