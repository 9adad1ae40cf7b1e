import "@fontsource-variable/inter/wght.css";
import "./ui/theme.css";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";
import { connectKeyboard } from "./app/keyboard.ts";
import { installProbe } from "./app/probe.ts";
import { connectWindow } from "./app/windowLink.ts";
import { exportOnSave } from "./features/export/exporting.ts";
import { start } from "./features/project/projectFiles.ts";
import { keepSchemas } from "./features/project/schemas.ts";

connectKeyboard();
connectWindow();
exportOnSave();
keepSchemas();
installProbe();
createRoot(document.getElementById("root") as HTMLElement).render(<App />);
void start();
