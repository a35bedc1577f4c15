// Where the browser keeps work. Each field is a record of its own, so that a move does not write a
// large file again, and a tab writes only what it changed.

/** @import { Work } from "./work.js" */

const FIELDS = "fields";
/** @type {IDBDatabase | undefined} */
let database;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {() => Promise<Work[]>} */
export async function readAll() {
  const opening = indexedDB.open("fewest", 1);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(FIELDS, { keyPath: ["id", "field"] });
  database = await resultOf(opening);
  const records = await resultOf(database.transaction(FIELDS).objectStore(FIELDS).getAll());
  const works = new Map();
  for (const { id, field, value } of records) works.set(id, { ...works.get(id), [field]: value });
  return [...works.values()];
}

/** @type {(id: string, fields: Partial<Work> | null) => Promise<unknown>} Null erases the work. It commits at once, to outlast a reload that follows. */
export const write = (id, fields) =>
  new Promise((resolve, reject) => {
    if (!database) throw new Error("This browser keeps nothing.");
    const transaction = database.transaction(FIELDS, "readwrite");
    const store = transaction.objectStore(FIELDS);
    if (!fields) store.delete(IDBKeyRange.bound([id], [id, []]));
    for (const [field, value] of Object.entries(fields ?? {})) store.put({ id, field, value });
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
    transaction.commit();
  });

/** @type {(key: string, area?: "localStorage" | "sessionStorage") => any} Storage may be switched off, or hold anything. */
export function recall(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(`fewest.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @type {<T>(key: string, value: T, area?: "localStorage" | "sessionStorage") => T} For small things, which may be lost. */
export function remember(key, value, area = "localStorage") {
  try {
    window[area].setItem(`fewest.${key}`, JSON.stringify(value));
  } catch {
    // The page works without.
  }
  return value;
}
