/**
 * An attachment for the box round a card's button: it rises under the finger at once. That takes
 * no layout or paint, so it shows before the heavier work of selecting or playing the card.
 */
export function risesOnTouch(box: HTMLElement): void {
  box.style.willChange = 'transform, translate';
  box.onpointerdown = ({ target }) => {
    const button = (target as Element).closest('button');
    if (button && button.ariaDisabled !== 'true') box.style.transform = 'translateY(-6%)';
  };
  box.onpointerup = box.onpointerleave = box.onpointercancel = () => (box.style.transform = '');
}
