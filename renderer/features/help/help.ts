import { create } from "zustand";

export const useHelp = create<{ shown: "palette" | "shortcuts" | undefined }>(() => ({ shown: undefined }));

export const closeHelp = (): void => useHelp.setState({ shown: undefined });
