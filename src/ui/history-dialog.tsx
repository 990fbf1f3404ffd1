import type { JSX } from 'preact';
import { isFree } from '../store/state.ts';
import { Dialog } from './dialog.tsx';
import { IconButton } from './icons.tsx';
import { replayLink } from './links.ts';
import type { ScreenProps } from './props.ts';

export function HistoryDialog({ state, text }: ScreenProps): JSX.Element {
  const { history } = state;
  const words = text.history;
  return (
    <Dialog state={state} text={text} title={words.title}>
      {history?.length === 0 && <p>{words.empty}</p>}
      {history && history.length > 0 && (
        <table class="history">
          <thead>
            <tr>
              <th scope="col">{words.time}</th>
              <th scope="col">{text.controls.bet}</th>
              <th scope="col">{text.controls.win}</th>
              <th scope="col">
                <span class="unseen">{words.replay}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {history.map((ticket) => (
              <tr key={ticket.id}>
                <td>{text.moment(ticket.time)}</td>
                <td>
                  {text.money(ticket.stake)} {ticket.stake !== ticket.bet && <small>{words.bought}</small>}
                </td>
                <td class={ticket.payout > ticket.stake ? 'gain' : ''}>{text.money(ticket.payout)}</td>
                <td>
                  <IconButton
                    icon="play"
                    label={words.replayOf(text.moment(ticket.time))}
                    off={!isFree(state)}
                    onPress={() =>
                      ticket.apart ? location.assign(replayLink(ticket.id)) : state.startReplay(ticket)
                    }
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Dialog>
  );
}
