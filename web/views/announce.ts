/** Tells screen readers of something that happened away from the focus. */
export function announce(message: string): void {
  // A new node, so that the same message is read again.
  document.getElementById("announcer")!.replaceChildren(message);
}
