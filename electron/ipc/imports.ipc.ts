import * as calls from "../../shared/ipc/imports.ts";
import { beginImport, endImport } from "../import/workers.ts";
import { type Handler, handle } from "./handler.ts";

export const handlers: Handler[] = [handle(calls.beginImport, beginImport), handle(calls.endImport, endImport)];
