/** The presets and the daily tries, which follow a person as named items. */
import { loadDays, mergeDays, type Try } from '../../device/days';
import type { Ledger } from '../../device/ledger';
import type { Item } from '../../protocol';
import { sortedJson } from '../../text/sorted-json';
import { allPresets, dropPreset, freeName, keepPreset, type OwnPreset } from '../rules/saved';

function itemsHere(): Map<string, unknown> {
  const items = new Map<string, unknown>();
  for (const [game, presets = []] of Object.entries(allPresets()))
    for (const preset of presets) items.set(`preset/${game}/${preset.name.toLowerCase()}`, preset);
  for (const [date, tries = {}] of Object.entries(loadDays()))
    for (const [game, { zone = null, outcome } = {}] of Object.entries(tries))
      if (outcome) items.set(`day/${date}/${game}`, { zone, outcome });
  return items;
}

/** Give a new revision to whatever has changed on this device. */
function noteChanges({ items }: Ledger): void {
  const here = itemsHere();
  for (const name of new Set([...here.keys(), ...items.keys()])) {
    const [json, was] = [sortedJson(here.get(name) ?? null), items.get(name)];
    const isDay = name.startsWith('day/');
    if (json === was?.json || (isDay && was)) continue;
    // A day's first outcome counts, and a preset's last change.
    const revision = isDay
      ? Number.MAX_SAFE_INTEGER - Date.now()
      : Math.max(Date.now(), (was?.revision ?? 0) + 1);
    items.set(name, { revision, json, state: was && was.state !== 'new' ? 'unsent' : 'new' });
  }
}

function takePreset({ items }: Ledger, { name, revision, value }: Item): void {
  const [game, ours, json] = [name.split('/')[1], items.get(name), sortedJson(value)];
  const own: OwnPreset | null = JSON.parse(ours?.json ?? 'null');
  // Two devices that each made a preset of this name keep both.
  const clash = own && value && ours?.state === 'new' && json !== ours.json;
  if (!clash && ours && ours.revision > revision) return;
  if (clash) keepPreset(game, { ...own, name: freeName(game, own.name) });
  if (value) keepPreset(game, value as OwnPreset);
  else if (own) dropPreset(game, own.name);
  items.set(name, { revision, json, state: 'sent' });
}

export function takeItems(ledger: Ledger, theirs: Item[]): void {
  noteChanges(ledger);
  for (const item of theirs) {
    const [kind, date, game] = item.name.split('/');
    if (kind === 'preset') takePreset(ledger, item);
    if (kind !== 'day' || !item.value) continue;
    const { zone, outcome } = item.value as Try;
    mergeDays({ [date]: { [game]: { zone: zone ?? undefined, outcome } } });
    const json = sortedJson(item.value);
    ledger.items.set(item.name, { revision: item.revision, json, state: 'sent' });
  }
}

export function unsentItems(ledger: Ledger): Item[] {
  noteChanges(ledger);
  return [...ledger.items]
    .filter(([, { state }]) => state !== 'sent')
    .map(([name, { revision, json }]) => ({ name, revision, value: JSON.parse(json) }));
}
