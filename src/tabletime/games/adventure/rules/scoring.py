"""Points (A30, A31)."""

from tabletime.games.adventure.rules.state import State
from tabletime.games.adventure.wire.views import CardScore, ChapterScore


def chapter_score(state: State) -> ChapterScore:
    chapter, alarm = state.adventure.chapters[state.chapter - 1], state.adventure.alarm
    score = chapter.points - state.alarm - state.majors * (alarm.penalty if alarm else 0)
    return ChapterScore(chapter.title, chapter.points, state.alarm, state.majors, max(0, score))


def card_scores(state: State) -> tuple[CardScore, ...]:
    cards = [(id, state.adventure.cards[id]) for id in state.cards_in_play()]
    scores = [CardScore(id, card.name, card.points) for id, card in cards if card.points]
    return tuple(sorted(scores, key=lambda score: -score.points))


def final_score(state: State) -> int:
    chapters = sum(chapter.score for chapter in state.scores)
    return max(0, chapters + sum(card.points for card in card_scores(state)))


def band(state: State) -> str | None:
    score = final_score(state)
    return next((b.title for b in reversed(state.adventure.bands) if score >= b.lowest), None)
