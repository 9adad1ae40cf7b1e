export type Constants = Record<string, [value: unknown, help: string]>;

/** A GDScript file that holds these constants. */
export function constantsScript(help: string, constants: Constants): string {
  const lines = Object.entries(constants).map(
    ([name, [value, about]]) => `## ${about}\nconst ${name} = ${JSON.stringify(value)}\n`,
  );
  return `@tool\nextends RefCounted\n## ${help}\n\n${lines.join("")}`;
}
