/** Makes any text read as itself in Markdown: no links, images, HTML or emphasis. */
export function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_{}[\]()<>#+!|~&$@]|^-|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

export function code(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = text.includes('`') ? ' ' : '';
  return `${fence}${padding}${text.replace(/\s+/g, ' ')}${padding}${fence}`;
}

export function codeBlock(text: string, language: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** For editors that show plain text only. */
export function withoutMarkup(markdown: string): string {
  return markdown.replace(
    /\\(.)|(`+)(?:\w*\n| ?)([^]*?)\s?\2(?!`)|\*\*?/g,
    (_, escaped?: string, __?: string, inCode?: string) => escaped ?? inCode ?? '',
  );
}
