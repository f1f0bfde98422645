import type { Database } from "@webfetch/core";
import { DatabaseFile, isBusy, isCorrupt } from "./database-file.js";

/**
 * Opens a private SQLite file in WAL mode, setting a corrupt one aside. Returns `undefined` if
 * a driver or the file can't be had.
 */
export function openDatabase(path: string): Database | undefined {
  const file = new DatabaseFile(path);
  // Switching a new file to WAL does not wait for other processes, hence more than one try.
  for (let tries = 0; tries < 5; tries++) {
    try {
      return openOrReplace(file);
    } catch (error) {
      if (!isBusy(error)) break;
    }
  }
  return undefined;
}

function openOrReplace(file: DatabaseFile): Database {
  const busyMs = 5000;
  try {
    return file.open(busyMs);
  } catch (error) {
    if (!isCorrupt(error)) throw error;
    file.setAside();
    return file.open(busyMs);
  }
}
