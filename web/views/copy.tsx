import { useEffect, useState } from "preact/hooks";
import { announce } from "./announce.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

const SHOWN_MS = 1500;

async function copy(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // A page from another machine over plain HTTP has only the old way.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  if (!isCopied) throw new Error("The browser refused to copy.");
}

export function Copy({ text }: { text: string | undefined }) {
  const [outcome, setOutcome] = useState<"Copied" | "Not copied">();
  useEffect(() => {
    if (!outcome) return;
    announce(outcome);
    const timer = setTimeout(() => setOutcome(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const onClick = () =>
    copy(text!).then(
      () => setOutcome("Copied"),
      () => setOutcome("Not copied"),
    );
  return (
    <Button class="primary" onClick={text ? onClick : undefined}>
      <Icon name={outcome === "Copied" ? "done" : "copy"} />
      {outcome ?? "Copy"}
    </Button>
  );
}
