@tool
extends "settings.gd"
## The part of [SpanwrightCell] that switches wires, and answers for seas, winches and dents.

## What [method get_winch] gives.
const Winch = preload("../harbour/winch.gd")


## Returns the ids of the hand-placed wires.
func get_wire_ids() -> Array:
	return _get_drawing().wires.switches.keys()


## Switches a wire. One that is on carries pulses of light, while the cell has power.
func set_wire_on(id: String, on: bool) -> void:
	if _has("wire", id, get_wire_ids()):
		_drawing.wires.switches[id] = on
		_show()


## Returns whether a wire is switched on.
func is_wire_on(id: String) -> bool:
	return _has("wire", id, get_wire_ids()) and _drawing.wires.switches[id]


## Returns the water's height at this play time, or [code]null[/code] where there is no sea.
## All three numbers are in the cell's own coordinates. See also [method get_global_sea_height].
func get_sea_height(x: float, z: float) -> Variant:
	return _get_drawing().harbour.height_at(x, z, play_time)


## As [method get_sea_height], but all three numbers are global.
func get_global_sea_height(x: float, z: float) -> Variant:
	var placed := global_transform if is_inside_tree() else transform
	var point := placed.affine_inverse() * Vector3(x, placed.origin.y, z)
	var height: Variant = get_sea_height(point.x, point.z)
	if height == null:
		return null
	point.y = height
	return (placed * point).y


## Returns the ids of the winches.
func get_winch_ids() -> Array:
	return _get_drawing().harbour.winches.keys()


## Returns a winch. Set its [code]run[/code] to 1 to pay out, -1 to haul in and 0 to hold.
## Its [code]body[/code] is the load.
func get_winch(id: String) -> Winch:
	return _drawing.harbour.winches[id] if _has("winch", id, get_winch_ids()) else null


## Returns the ids of the buildings that can be dented.
func get_dentable_ids() -> Array:
	return _get_drawing().harbour.dents.keys()


## Dents a building, as a [RigidBody3D] that hits it does by itself. [param at] and
## [param normal], which points out of the surface, are global: pass what a ray cast gives.
## [param strength] is the depth, as a share of the building's deepest dent.
func dent(building: String, at: Vector3, normal: Vector3, strength: float = 1.0) -> void:
	if _has("dentable building", building, get_dentable_ids()):
		_drawing.harbour.dent(at, normal, strength, building)


## Takes out the dents that play has made in a building.
func remove_dents(building: String) -> void:
	if _has("dentable building", building, get_dentable_ids()):
		_drawing.harbour.dents[building].remove_all()


func _has(noun: String, id: String, ids: Array) -> bool:
	if not ids.has(id):
		push_error('Spanwright: the cell has no %s "%s". It has %s.' % [noun, id, ids])
	return ids.has(id)
