// Presses as hands make them. Each carries its own time, so a busy machine changes no gap.

export async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits until the page has drawn what the last press did. It needs no frame. */
const settled = (page) => page.evaluate(() => new Promise((done) => setTimeout(() => setTimeout(done))));

/** Sends input through the browser's own pipeline. The clock moves only by `wait`. */
export async function hand(page) {
  const session = await page.context().newCDPSession(page);
  let seconds = Date.now() / 1000;
  const send = async (method, event, milliseconds = 0) => {
    seconds += milliseconds / 1000;
    await session.send(`Input.${method}`, { ...event, timestamp: seconds });
    await settled(page);
  };
  return {
    wait: (milliseconds) => (seconds += milliseconds / 1000),
    down: (point) => send("dispatchTouchEvent", { type: "touchStart", touchPoints: [point] }),
    slide: (point) => send("dispatchTouchEvent", { type: "touchMove", touchPoints: [point] }, 30).then(() => page.waitForTimeout(50)),
    up: () => send("dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }, 60),
    async click(point, clickCount) {
      await send("dispatchMouseEvent", { type: "mousePressed", button: "left", clickCount, ...point });
      await send("dispatchMouseEvent", { type: "mouseReleased", button: "left", clickCount, ...point }, 60);
    },
    async enter() {
      const key = { code: "Enter", key: "Enter", text: "\r", windowsVirtualKeyCode: 13 };
      await send("dispatchKeyEvent", { type: "keyDown", ...key });
      await send("dispatchKeyEvent", { type: "keyUp", ...key }, 60);
    },
  };
}

export async function doubleClick(page, locator) {
  const [point, user] = [await centre(locator), await hand(page)];
  await user.click(point, 1);
  user.wait(90);
  await user.click(point, 2);
}

export async function doubleTap(page, locator) {
  const [point, user] = [await centre(locator), await hand(page)];
  for (let taps = 0; taps < 2; taps++) {
    await user.down(point);
    await user.up();
    user.wait(90);
  }
}
