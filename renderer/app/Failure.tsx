import { Component, type ReactNode } from "react";
import { ActionButton } from "../editor/actions/ActionButton.tsx";
import { Button, ButtonRow } from "../ui/Button.tsx";
import css from "./Failure.module.css";

export function Failure({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={css.failure} role="alert">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Keeps a fault in one part of the window from taking the document down with it. */
export class Boundary extends Component<{ children: ReactNode }, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    if (this.state.cause === undefined) return this.props.children;
    return (
      <Failure title="This part of the editor has failed">
        <p>{this.state.cause}</p>
        <p>Your work is intact. If the last edit caused this, undo it and try again.</p>
        <ButtonRow>
          <ActionButton id="edit.undo" look="plain" />
          <ActionButton id="file.save" look="plain" />
          <Button label="Try again" look="primary" onClick={() => this.setState({ cause: undefined })} />
        </ButtonRow>
      </Failure>
    );
  }
}
