@tool
extends "wires_and_harbour.gd"
## The part of [SpanwrightCell] that finds live ends, and cuts, switches and asks about single cables.


## Returns each end that sparks now: its [code]cable[/code] id, its global [code]position[/code],
## whether it has a [code]light[/code], and whether it is in a [code]burst[/code] at this play time.
## There are none without power.
func get_live_ends() -> Array:
	_get_drawing()
	return _live_ends.describe(_play)


## Returns those of [method get_live_ends] that are within [param radius] of a global point, nearest first.
func get_live_ends_near(point: Vector3, radius: float) -> Array:
	var gap := func(end: Dictionary) -> float: return point.distance_to(end.position)
	var near := get_live_ends().filter(func(end: Dictionary) -> bool: return gap.call(end) <= radius)
	near.sort_custom(func(p: Dictionary, q: Dictionary) -> bool: return gap.call(p) < gap.call(q))
	return near


## Returns the ids of a live cell's cables. A baked cell has none.
func get_cable_ids() -> Array:
	return Array(_live().cables.source.ids)


## Returns "whole", "parted" or "lying".
func get_form(id: String) -> String:
	return _live().get_form(_live().find(id))


## Returns a cable's pieces as they are now, without sway. Each has a [code]role[/code], which is
## "hang", "tail", "stub", "lie" or "hug", and global [code]points[/code].
func get_pieces(id: String) -> Array:
	return _live().get_pieces(_live().find(id))


## Returns the global point at which a cable is drawn, from 0 to 1 along it, with sway, wind and blasts.
func get_cable_point(id: String, along: float) -> Vector3:
	return _live().get_point(_live().find(id), along)


## Returns the first cable within [param radius] of the line between two global points: its
## [code]cable[/code] id, the share [code]along[/code] it, the global [code]position[/code] and the
## [code]distance[/code]. It is empty if there is none.
func intersect_ray(from: Vector3, to: Vector3, radius: float = 0.05) -> Dictionary:
	var hits := _live().get_hits(from, to, radius)
	return hits[0] if hits else {}


## Returns the cables that a sphere touches, nearest first, each as [method intersect_ray] does.
func intersect_sphere(centre: Vector3, radius: float) -> Array:
	return _live().get_hits(centre, centre, radius)


## Cuts a cable from 0 to 1 along it. Its halves swing down, and the longer one is live. It stays
## cut through changes of state. Returns false if it was cut already.
func cut(id: String, along: float = 0.5) -> bool:
	return _live().cut(_live().find(id), along)


## Undoes [method cut].
func mend(id: String) -> void:
	_live().mend([_live().find(id)])


## Returns whether a cable has been cut.
func is_cut(id: String) -> bool:
	return _live().cables.cuts.has(_live().find(id))


## Gives one cable a state of its own. With "" it follows the cell's again.
func set_cable_state(id: String, cable_state: String) -> void:
	_live().set_state([_live().find(id)], cable_state)


## Returns the state that a cable is in.
func get_cable_state(id: String) -> String:
	return Constants.STATES[_live().cables.get_state(_live().find(id))]


## Switches one cable. Without power it does not spark, pulse or glow.
func set_cable_powered(id: String, on: bool) -> void:
	_live().set_powered([_live().find(id)], on)


## Returns whether a cable's own switch is on.
func is_cable_powered(id: String) -> bool:
	return not _live().cables.unpowered.has(_live().find(id))


## Cuts each cable that a sphere touches, where it is nearest to the centre. Returns their ids.
func cut_within(centre: Vector3, radius: float) -> Array:
	return _live().cut_within(centre, radius)


## Mends the cut cables that are in a sphere, or would be if they were whole. Returns their ids.
func mend_within(centre: Vector3, radius: float) -> Array:
	return _live().mend(_live().find_cut_within(centre, radius))


## Calls [method set_cable_state] for each cable that a sphere touches. Returns their ids.
func set_state_within(centre: Vector3, radius: float, cable_state: String) -> Array:
	return _live().set_state(_live().find_within(centre, radius), cable_state)


## Calls [method set_cable_powered] for each cable that a sphere touches. Returns their ids.
func set_powered_within(centre: Vector3, radius: float, on: bool) -> Array:
	return _live().set_powered(_live().find_within(centre, radius), on)


## Swings the cables near a global point by up to [param strength] metres. They settle in four seconds.
func blast(centre: Vector3, radius: float, strength: float = 1.0) -> void:
	_live().blast(centre, radius, strength)


## Returns the state, the wires' switches and all that has been done to single cables, as data that
## [method JSON.stringify] keeps whole.
func save() -> Dictionary:
	return _live().save()


## Puts back what [method save] returned, at once and with nothing falling.
func restore(saved: Dictionary) -> void:
	_live().restore(saved)
