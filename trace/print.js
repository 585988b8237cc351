// Prints the hashes of build/trace.txt as an engine plays it: node trace/print.js node|chromium|firefox
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { launchBrowser, serveFolder } from '../test_support/browser.js';
import { playScript } from './play.js';

const REPORT = /trace: (.*)end/;

const browsers = {
  async chromium(url) {
    const browser = await launchBrowser();
    const page = await browser.newPage();
    const logged = page.waitForEvent('console', (message) => REPORT.test(message.text()));
    await page.goto(url);
    return logged.then((message) => message.text()).finally(() => browser.close());
  },

  // Playwright drives only a Firefox of its own making, so the console is read from the output.
  async firefox(url) {
    const profile = mkdtempSync(`${tmpdir()}/surefoot-`);
    const preferences = ['devtools.console.stdout.content', 'network.dns.disabled'];
    writeFileSync(
      `${profile}/user.js`,
      preferences.map((name) => `user_pref("${name}", true);\n`).join(''),
    );
    const options = { stdio: ['ignore', 'pipe', 'ignore'], timeout: 120_000 };
    const firefox = spawn('firefox-esr', ['--headless', '--profile', profile, url], options);
    const exited = once(firefox, 'exit');
    try {
      for await (const line of createInterface(firefox.stdout)) if (REPORT.test(line)) return line;
      throw new Error('Firefox ended without playing the trace');
    } finally {
      firefox.kill();
      await exited;
      rmSync(profile, { recursive: true, maxRetries: 5 });
    }
  },
};

async function play(engine) {
  if (engine === 'node') return (await playScript(readFileSync('build/trace.txt', 'utf8'))).printed;
  const server = await serveFolder('.');
  const report = await browsers[engine](`${server.url}trace/page.html`).finally(server.close);
  return report.match(REPORT)[1].replaceAll(' ', '\n');
}

process.stdout.write(await play(process.argv[2]));
