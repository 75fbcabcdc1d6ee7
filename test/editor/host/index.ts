import Mocha from 'mocha';

/** Called by the extension host. */
export async function run() {
  const mocha = new Mocha({ timeout: 120_000, color: false });
  mocha.suite.emit('pre-require', globalThis, '', mocha);
  await import('./extension');
  const failures = await new Promise((done) => mocha.run(done));
  if (failures) throw new Error(`${failures} editor tests failed.`);
}
