const MAX_LISTED = 6;

export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (items.length > MAX_LISTED)
    return `${items.slice(0, MAX_LISTED).join(', ')} ${conjunction} ${items.length - MAX_LISTED} more`;
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}

export function counted(count: number, noun: string): string {
  return `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
