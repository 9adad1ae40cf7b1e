import "@fontsource-variable/inter/wght.css";
import "./ui/theme.css";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";
import { installFeatures } from "./app/features.ts";
import { connectKeyboard } from "./app/keyboard.ts";
import { connectWindow } from "./app/windowLink.ts";
import { start } from "./features/project/index.ts";

installFeatures();
connectKeyboard();
connectWindow();
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
void start();
