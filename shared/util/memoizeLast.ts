/** Remembers one step's last result, and works it out again only when an input is a different object. */
export function memoizeLast<Inputs extends readonly unknown[], Result>(
  compute: (...inputs: Inputs) => Result,
): (...inputs: Inputs) => Result {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs) => {
    const known = last?.inputs;
    if (!last || inputs.some((input, i) => !Object.is(input, known?.[i])))
      last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}

/** Works out each key's value the first time that it is asked for. */
export function onDemand<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new Map<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}
