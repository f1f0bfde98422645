import Module from "node:module";

/** Makes the other SQLite drivers look uninstalled, until the returned function is called. */
export function hideDriversBut(driver) {
  const { require } = Module.prototype;
  Module.prototype.require = function (name) {
    if (name !== driver && ["better-sqlite3", "node:sqlite", "libsql"].includes(name)) {
      throw new Error(`Cannot find module '${name}'`);
    }
    return require.call(this, name);
  };
  return () => {
    Module.prototype.require = require;
  };
}
