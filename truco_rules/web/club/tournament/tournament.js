// A tournament's page: its matches, standings, bracket and details, which follow the club.
import { put, remove } from "../../lib/api.js";
import { askFirst } from "../../lib/dialog.js";
import { icon } from "../../lib/icons.js";
import { go } from "../../lib/navigation.js";
import { draw, h } from "../../lib/render.js";
import { toast } from "../../lib/toast.js";
import { button, stack, titled } from "../../lib/widgets.js";
import { say } from "../../lib/words.js";
import { openPage, topBar } from "../../pages/frame.js";
import { invitation } from "../../pages/invitation.js";
import { followClub, liveAnswer, openLive } from "../following.js";
import { head, tabbed } from "../frame.js";
import { LONGEST_CLUB_NAME, renaming } from "../renaming.js";
import { bracketTab } from "./bracket.js";
import { detailsTab } from "./details.js";
import { paper } from "./paper.js";
import { backToClub } from "./parts.js";
import { roundsTab } from "./rounds.js";
import { standingsTab } from "./standings.js";

/** @import {Screen} from "../../lib/navigation.js" */
/** @import {Part} from "../../lib/render.js" */
/** @import {Tournament, TournamentState} from "./types.js" */

/** @param {Tournament} tournament */
function openMenu(tournament) {
  const { club, api, state } = tournament;
  const nameField = renaming(say("tournament.its_name"), state.name, LONGEST_CLUB_NAME);
  const erase = () =>
    club
      .change(() => remove(api))
      .then(
        () => go(`${club.page}#tournaments`),
        (error) => toast(error.message),
      );
  const ask = () =>
    askFirst(
      say("tournament.delete"),
      say("tournament.delete_why"),
      say("tournament.delete"),
      erase,
    );
  const shared = {
    link: `${club.state.link}/t/${state.number}`,
    title: state.name,
    text: state.name,
  };
  openLive(club, state.name, (closing) =>
    stack(
      titled(say("tournament.link"), invitation(shared)),
      button(
        closing(() => print()),
        { key: "print" },
        say("club.print"),
      ),
      club.state.you.is_organiser && [
        nameField((name) => club.change(() => put(api, { name })).then(closing())),
        button(closing(ask), { key: "delete" }, say("tournament.delete")),
      ],
    ),
  );
}

/** @param {Tournament} tournament @returns {() => Part} */
function mount(tournament) {
  const { club } = tournament;
  const { format } = tournament.state;
  const tabs = tabbed(club, {
    matches: { title: say("club.matches"), content: roundsTab(tournament) },
    ...(format !== "knockout" && {
      standings: { title: say("tournament.standings"), content: standingsTab(tournament) },
    }),
    ...(format !== "all_against_all" && {
      bracket: { title: say("tournament.bracket"), content: bracketTab(tournament) },
    }),
    details: { title: say("tournament.details"), content: detailsTab(tournament) },
  });
  return () => {
    const { name, rules, champion, entrants } = tournament.state;
    document.title = name;
    return [
      head(club, name, club.state.rule_sets[rules], say("tournament.menu"), () =>
        openMenu(tournament),
      ),
      h(
        "div",
        { class: "tournament-champion", role: "status" },
        champion !== null &&
          h("p", {}, icon("trophy"), say("tournament.champion", { name: entrants[champion].name })),
      ),
      tabs(name),
      paper(tournament),
    ];
  };
}

/** @type {Screen} */
export const showTournament = (root, signal) =>
  followClub(root, signal, (club) => {
    const [path, answered] = [`/tournaments/${location.pathname.split("/")[4]}`, liveAnswer(club)];
    /** @type {{tournament: Tournament, describe: () => Part} | undefined} */
    let mounted;

    /** @param {TournamentState} state */
    function describe(state) {
      const tournament = mounted?.tournament ?? { club, api: `${club.api}${path}`, state };
      tournament.state = state;
      mounted ??= { tournament, describe: mount(tournament) };
      return mounted.describe();
    }

    openPage(root, "club tournament", club.state.name);
    return () => draw(root, topBar(backToClub(club)), answered(path, describe));
  });
