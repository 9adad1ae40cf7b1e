import { CircleAlert, CircleCheck, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { dismiss, useNotices } from "../editor/state/notices.ts";
import { Button } from "../ui/Button.tsx";
import css from "./notices.module.css";

const ICONS = { done: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export default function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices);
  return (
    <div className={css.notices}>
      {notices.map(({ id, tone, title, detail }) => {
        const Icon = ICONS[tone];
        return (
          <div key={id} className={css.notice} role={tone === "done" ? "status" : "alert"}>
            <Icon size={17} color={`var(--${tone})`} />
            <div>
              <strong>{title}</strong>
              {detail && <p>{detail}</p>}
            </div>
            <Button label="Dismiss" icon={X} look="icon" onClick={() => dismiss(id)} />
          </div>
        );
      })}
    </div>
  );
}
