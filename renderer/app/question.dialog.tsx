import type { ReactNode } from "react";
import { useQuestion } from "../editor/state/question.ts";
import { Button } from "../ui/Button.tsx";
import { Modal } from "../ui/Modal.tsx";

export default function QuestionDialog(): ReactNode {
  const asked = useQuestion((state) => state.asked);
  if (!asked) return null;
  const { title, detail, answers, reply } = asked;
  const buttons = (
    <>
      <Button label="Cancel" onClick={() => reply(undefined)} />
      {answers.map((answer) => (
        <Button
          key={answer}
          label={answer}
          look={answer === answers.at(-1) ? "primary" : "plain"}
          onClick={() => reply(answer)}
        />
      ))}
    </>
  );
  return <Modal title={title} description={detail} buttons={buttons} onClose={() => reply(undefined)} />;
}
