const DOUBLE_PRESS_MS = 500;
const DOUBLE_PRESS_PX = 16;

let latestClick: MouseEvent | undefined;

// Clicks are noted from the page's start, since the one on Start comes before the grid exists.
window.addEventListener('click', (event) => (latestClick = event), true);

/**
 * Call as the grid appears. The answer tells whether a press is the second half of a double click
 * or tap on Start or Resume. It goes by place as well as time, so play can begin at once.
 */
export function watchForSecondPress(): (press: PointerEvent) => boolean {
  let click = latestClick;
  return (press) => {
    if (click && !repeats(press, click)) click = undefined;
    return click !== undefined;
  };
}

function repeats(press: MouseEvent, click: MouseEvent): boolean {
  const distance = Math.hypot(press.clientX - click.clientX, press.clientY - click.clientY);
  return press.timeStamp - click.timeStamp < DOUBLE_PRESS_MS && distance < DOUBLE_PRESS_PX;
}
