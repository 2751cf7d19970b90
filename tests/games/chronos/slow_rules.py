"""A slow, obvious second reading of the rules. It shares no code, and sees only a view."""

from itertools import product

WARP = "TimeWarp"


def touch(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


class SlowRules:
    def __init__(self, view, seat):
        self.view, self.seat, self.me = view, seat, view.players[seat]
        self.tl = {era.name: era.tl for era in view.setup.eras}
        self.kinds = {unit.name: unit for unit in view.setup.units}
        self.tiles = {tile.at: tile for tile in view.tiles}
        self.eras = [tile.at for tile in view.tiles if tile.tile != WARP]
        self.houses = [player.house for player in view.players if player.house]

    def free_cells(self):
        xs, ys = zip(*self.tiles, strict=True)
        box = product(range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2))
        return [cell for cell in box if cell not in self.tiles and cell not in self.houses]

    def sites(self, new):
        if not self.tiles:
            return set() if new == WARP else {(0, 0)}
        return {
            cell
            for cell, old in product(self.free_cells(), self.tiles.values())
            if touch(cell, old.at)
            and (WARP in (new, old.tile) or abs(self.tl[new] - self.tl[old.tile]) == 1)
        }

    def house_sites(self):
        sites = {c for c in self.free_cells() if any(touch(c, era) for era in self.eras)}
        return {c for c in sites if not any(touch(c, house) for house in self.houses)} or sites

    def step_cost(self, unit, a, b):
        if not touch(a, b) or b not in [*self.eras, self.me.house]:
            return None
        if self.me.house in (a, b):
            return 1
        gap = abs(self.tl[self.tiles[a].tile] - self.tl[self.tiles[b].tile])
        return max(gap, 1) if gap == 1 or self.kinds[unit].jumps else None

    def destinations(self, unit, path, left):
        """Tries every path."""
        for cell in [*self.eras, self.me.house]:
            cost = self.step_cost(unit, path[-1], cell)
            if cost is not None and cost <= left and cell not in path:
                yield cell
                yield from self.destinations(unit, [*path, cell], left - cost)

    def may_control(self, unit, at):
        if at not in self.eras or not self.kinds[unit].controls:
            return False
        tile = self.tiles[at]
        rivals = self.view.setup.change_control and tile.owner != self.seat and not tile.locked
        return tile.owner is None or rivals

    def placements(self, explored_at):
        if self.view.drawn is None:
            return {("place-tile", t, site) for t in self.view.hand for site in self.sites(t)}
        sites = self.sites(self.view.drawn)
        near = {site for site in sites if explored_at and touch(site, explored_at)}
        return {("place-tile", self.view.drawn, site) for site in near or sites}

    def turn_actions(self):
        yield ("pass",)
        for unit in self.me.reserve:
            yield "recruit", unit, self.me.house
            for piece in self.me.pieces:
                if self.kinds[piece.unit].leader and self.kinds[unit].joins_leader:
                    yield "recruit", unit, piece.at
        for piece in self.me.pieces:
            unit, at, at_home = piece.unit, piece.at, piece.at == self.me.house
            for to in self.destinations(unit, [at], self.kinds[unit].movement):
                yield "move", unit, at, to
            if self.may_control(unit, at):
                yield "control", unit, at
            if self.view.pool_size and not at_home:
                yield "explore", unit, at
            if self.me.portal and at_home:
                yield "use-portal", unit
            for to in self.eras:
                if {"anywhere": True, "field": not at_home, "here": to == at}[
                    self.view.setup.portal
                ]:
                    yield "create-portal", unit, at, to
