import { useMemo, useState } from "preact/hooks";
import { keyOf } from "../../kit/choices";
import { confirm } from "../../ui/confirm";
import { t } from "../../ui/language";
import { toast } from "../../ui/toast";
import { atTable, Refused, sendMove } from "../api";
import type { AnyScene, Choice, Preview, Refusal, Screen, Seat, Tagged } from "../board";
import { companions, learned } from "../settings";
import type { Arrival, Frame, Playback } from "./playback";
import { why } from "./RuleSheet";

const ALREADY_MOVED = 409;
const ECHO_MS = 2000;

/** Names the kind of step that a table waits on, for remembering which advice was read. */
export const lessonOf = ({ game, steps }: Arrival) =>
  `${game}/${(steps.at(-1) as Tagged | undefined)?.type}`;

export function learn(table: Arrival) {
  if (!learned.value.includes(lessonOf(table))) learned.value = [...learned.value, lessonOf(table)];
}

export const awaited = ({ seat, waiting }: Pick<Arrival, "seat" | "waiting">) =>
  seat !== null && waiting.includes(seat);

/** Wait for the socket to bring a version, so that the next action isn't sent as a stale one. */
async function heardOf(playback: Playback, version: number) {
  let stop = () => {};
  await new Promise<void>((resolve) => {
    setTimeout(resolve, ECHO_MS);
    stop = playback.latest.subscribe((table) => table && table.version >= version && resolve());
  });
  stop();
}

/** Sends actions one at a time. A double tap on one action is sent once. */
function actor(playback: Playback): AnyScene["act"] {
  let flight: { json: string; outcome: Promise<Refusal | null> } | null = null;

  async function send(action: Tagged, quiet: boolean): Promise<Refusal | null> {
    const table = playback.latest.value;
    if (!table) return null;
    const { code, version } = table;
    try {
      const moved = await sendMove(code, { version, action });
      if (awaited(table)) learn(table);
      await heardOf(playback, moved.version);
      return null;
    } catch (refused) {
      if (!(refused instanceof Refused)) throw refused;
      const { message, rule, status } = refused;
      if (!quiet && status !== ALREADY_MOVED) {
        toast(message, rule ? { label: t("why"), run: () => why(rule) } : undefined);
      }
      return { error: message, rule };
    }
  }

  function play(action: Tagged, quiet: boolean) {
    const json = JSON.stringify(action);
    if (flight?.json === json) return flight.outcome;
    const sent = Promise.resolve(flight?.outcome).then(() => send(action, quiet));
    const outcome = sent.finally(() => {
      if (flight?.outcome === outcome) flight = null;
    });
    flight = { json, outcome };
    return outcome;
  }

  return async (action, { quiet = false, confirmed = false } = {}) => {
    const menu = (playback.latest.value?.actions ?? []) as Choice<Tagged>[];
    const choice = menu.find((each) => each.confirm && keyOf(each.action) === keyOf(action));
    if (choice?.confirm && !confirmed && !(await confirm(choice.confirm, choice.label))) {
      return { error: t("not-confirmed") };
    }
    return play(action, quiet);
  };
}

/** The means that a scene gives a board, which stay the same from frame to frame. */
function useMeans(playback: Playback, { code, seat }: Arrival) {
  // A pick is one seat's secret, so it goes when a shared device changes hands.
  const [picking, setPicking] = useState<{ seat: Seat | null; key: string } | null>(null);
  const means = useMemo(() => {
    const send = actor(playback);
    return {
      async act(action, how) {
        const refusal = await send(action, how);
        if (!refusal) setPicking(null);
        return refusal;
      },
      pick: (choice) => setPicking(choice && { seat, key: keyOf(choice.action) }),
      preview: (actions) => atTable<Preview[]>(code, "POST", "/previews", { actions }),
      ask: (method, route, body) => atTable(code, method, route, body),
      why,
    } satisfies Partial<AnyScene>;
  }, [playback, code, seat]);
  return [means, picking?.seat === seat ? picking.key : null] as const;
}

type Given = Pick<AnyScene, "screen" | "board" | "act" | "pick" | "preview" | "ask" | "why">;

/** What a board is given, the table that its choices come from (null during motion), and the newest. */
export function useScene(playback: Playback, frame: Frame, screen: Screen, board: unknown) {
  const [means, pickedKey] = useMeans(playback, frame.table);
  const latest = playback.latest.value ?? frame.table;
  const staged = useMemo(
    () => stage(frame, latest, pickedKey, { screen, board, ...means }),
    [frame, latest, pickedKey, screen, board, means],
  );
  if (pickedKey && !staged.scene.picked && !latest.paused) means.pick(null);
  return staged;
}

function stage(
  { table, ...motion }: Frame,
  latest: Arrival,
  pickedKey: string | null,
  given: Given,
) {
  // Against the clock, others' moves must not keep a person from making their own.
  const racing = table.clock !== null && latest.clock !== null;
  const asking = racing ? latest : motion.event ? null : table;
  const { waiting, prompt } = asking ?? table;
  const actions = latest.paused ? [] : ((asking ?? table).actions as Choice<Tagged>[]);
  const scene: AnyScene = {
    ...motion,
    ...given,
    seat: table.seat,
    players: latest.players,
    waiting,
    steps: table.steps as Tagged[],
    prompt,
    // A pause must not buy time to study what a clock was timing.
    reading: latest.paused && latest.clock ? [t("reading-paused")] : table.reading,
    choices: asking ? actions : [],
    menu: actions,
    countdown: latest.paused ? null : (asking?.clock ?? null),
    options: table.options,
    paused: latest.paused,
    shared: Boolean(companions.value[latest.code]?.length),
    picked: (pickedKey && actions.find(({ action }) => keyOf(action) === pickedKey)) || null,
    facts: (asking ?? table).facts,
  };
  return { scene, asking, table: latest };
}
