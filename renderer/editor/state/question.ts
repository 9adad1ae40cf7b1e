import { create } from "zustand";

export interface Question<Answer extends string = string> {
  title: string;
  detail: string;
  /** The last is the default. A Cancel button is always added. */
  answers: readonly Answer[];
}

interface Asked extends Question {
  reply(answer: string | undefined): void;
}

export const useQuestion = create<{ asked?: Asked }>(() => ({}));

/** Shows a question, and gives the chosen answer, or undefined for Cancel. */
export function ask<const Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  useQuestion.getState().asked?.reply(undefined);
  return new Promise((resolve) => {
    const reply = (answer: string | undefined): void => {
      useQuestion.setState({ asked: undefined });
      resolve(answer as Answer | undefined);
    };
    useQuestion.setState({ asked: { ...question, reply } });
  });
}
