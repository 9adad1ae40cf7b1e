@tool
extends RefCounted
## Places in one cell that want a light of the budget. Live ends and glows each extend it.

const Play = preload("play.gd")

## Those of every cell that is in the scene tree.
static var in_tree: Array = []

## Each place, in the coordinates of the node that holds the lights.
var places := PackedVector3Array()
## The index of each place, by its name.
var indices: Dictionary[String, int] = {}
## The names of the places that have one of the budget's lights.
var lit: Dictionary[String, bool] = {}
## The cell's play, while it is in the scene tree.
var watched: Play
## Its places count as this many times as far from the camera as they are.
var handicap: float = 1.0

var _holder: Node3D
var _bounds := AABB()


## Offers the places to the light budget, or with [code]null[/code] takes them back.
func watch(play: Play) -> void:
	watched = play
	in_tree.erase(self)
	if play:
		in_tree.append(self)


## Returns where the camera is, or [code]null[/code] if no place needs a light.
func get_eye() -> Variant:
	var camera := _holder.get_viewport().get_camera_3d()
	if camera == null or places.is_empty() or not watched.powered or not _holder.is_visible_in_tree():
		return null
	return _holder.to_local(camera.global_position)


## Returns a distance that no place is nearer than to a point.
func get_gap(point: Vector3) -> float:
	return point.distance_to(point.clamp(_bounds.position, _bounds.end))


## Takes one of the budget's lights.
func add_light(place: String, light: OmniLight3D) -> void:
	lit[place] = true
	_holder.add_child(light, false, Node.INTERNAL_MODE_BACK)


## Returns the name of a place, which stays while its index may change.
func get_place_name(_index: int) -> String:
	return ""


## Puts a light on a place. [param level] is how far it has faded in.
func shine(_light: OmniLight3D, _index: int, _level: float) -> void:
	pass
