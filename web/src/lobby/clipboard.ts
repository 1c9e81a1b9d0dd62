/** Copy the text that an element shows. If the browser refuses, it is left selected. */
export async function copyText(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.innerText);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, but the old command still works.
    getSelection()?.selectAllChildren(element);
    return document.execCommand('copy');
  }
}
