import { startProgram, type Driver } from './driver.ts';

const ENTER = '\uE007';

// Playwright drives only its own builds of these two, so they are driven by W3C WebDriver.

export const openFirefox = (port: number) =>
  openSession(process.env.GECKODRIVER ?? 'geckodriver', port, {
    'moz:firefoxOptions': { args: ['--headless'] },
  });

export const openWebKit = (port: number) => openSession('WebKitWebDriver', port, {});

async function openSession(program: string, port: number, capabilities: object): Promise<Driver> {
  const origin = `http://127.0.0.1:${port}`;
  const stop = await startProgram(program, [`--port=${port}`], `${origin}/status`);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(origin + path, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${program}: ${value.error}: ${value.message}`);
    return value;
  }

  const { sessionId } = await send('POST', '/session', {
    capabilities: { alwaysMatch: capabilities },
  }).catch(async (error) => {
    await stop();
    throw error;
  });
  const session = `/session/${sessionId}`;
  const post = (command: string, body = {}) => send('POST', `${session}/${command}`, body);
  const act = (type: string, actions: unknown[]) =>
    post('actions', { actions: [{ type, id: type, actions }] });
  await post('window/rect', { width: 1280, height: 900 });

  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (expression) => post('execute/sync', { script: `return (${expression})`, args: [] }),
    drag(points) {
      const moves = points.map(({ x, y }) => ({
        type: 'pointerMove',
        x: Math.round(x),
        y: Math.round(y),
      }));
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      return act('pointer', [moves[0], down, ...moves.slice(1), up]);
    },
    type: (text) =>
      act(
        'key',
        Array.from(text.replaceAll('\n', ENTER)).flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}
