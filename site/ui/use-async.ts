import { useEffect, useState } from "preact/hooks";

/** The outcome of the latest `work`, which runs again when `inputs` change. Empty while it runs. */
export function useAsync<Value>(work: () => Promise<Value>, inputs: unknown[]): { value?: Value; error?: unknown } {
  const [outcome, setOutcome] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    work().then(
      (value) => wanted && setOutcome({ value }),
      (error) => wanted && setOutcome({ error }),
    );
    return () => {
      wanted = false;
      setOutcome({});
    };
  }, inputs);
  return outcome;
}
