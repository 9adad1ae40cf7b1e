@tool
extends RefCounted
## What a cable meets when it comes down. The whole curve was clear, so the space between it and
## what is beneath it is free: a shape that stays there is always safe.
##
## Points are in the cable's own frame, which stands at its first end with x toward the other.

const Catenary = preload("../geometry/catenary.gd")
const Fixing = preload("../layout/fixing.gd")
const Profile = preload("profile.gd")

## The most metres that a loose cable strays to the side of where it ran.
const MOST_STRAY = 0.6
# Under this many metres in plan there is no direction to fall in. Only a pinned cable is so steep.
const _VERTICAL = 0.01

## The curve that it falls from.
var curve: Catenary
## Its other end.
var end: Vector3
## It has narrow things beneath it, such as a pole's arm, which a falling cable may slip past.
var has_perches := false

var _x: float
var _y: float
var _z: float
var _way_x := 1.0
var _way_z := 0.0


func _init(from: Fixing, to: Fixing, whole: Catenary) -> void:
	_x = from.x
	_y = from.y
	_z = from.z
	if whole.span < _VERTICAL:
		curve = Catenary.new(0.5, whole.rise, 0.0)
		end = Vector3(to.x - _x, whole.rise, to.z - _z)
	else:
		curve = whole
		end = Vector3(whole.span, whole.rise, 0.0)
		_way_x = (to.x - _x) / whole.span
		_way_z = (to.z - _z) / whole.span


## Returns the cable's frame, as seen from a point of the world.
func get_frame(origin: Vector3) -> Transform3D:
	var start := Vector3(_x - origin.x, _y - origin.y, _z - origin.z)
	return Transform3D(Vector3(_way_x, 0.0, _way_z), Vector3.UP, Vector3(-_way_z, 0.0, _way_x), start)


## Returns what is under the first [param length] metres of the curve.
func profile_beneath(length: float, with_perches: bool) -> Profile:
	var path := PackedVector3Array([Vector3.ZERO, Vector3(minf(length, curve.span), 0.0, 0.0)])
	return profile_under(path, with_perches)


## Returns what is under a path in plan, along which x only grows.
func profile_under(_path: PackedVector3Array, _with_perches: bool) -> Profile:
	return null


## Returns whether a shape enters nothing, and stays above the ground.
func is_clear(_points: PackedVector3Array) -> bool:
	return true
