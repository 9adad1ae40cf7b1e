@tool
extends RefCounted
## Sits a node on the sea, tilted along a cross that is turned by its heading alone.

const CellFile = preload("../cell_file.gd")
const Waves = preload("waves.gd")

var _floater: Dictionary
var _sea: Dictionary
var _node: Node3D
var _rest: Transform3D
var _pose: Transform3D


func _init(floater: Dictionary, sea: Dictionary, node: Node3D) -> void:
	_floater = floater
	_sea = sea
	_node = node
	_rest = rest_of(floater)
	_pose = _rest


## Returns where a floating or dentable building of the cell's file rests, without its scale.
static func rest_of(prop: Dictionary) -> Transform3D:
	return Transform3D(Basis(Vector3.UP, deg_to_rad(prop.yaw)), CellFile.vector(prop.at))


## Returns where it is at a play time, without its scale.
func pose_at(time: float) -> Transform3D:
	var forward := _arm(_rest.basis.z * _floater.length, time).normalized()
	var up := forward.cross(_arm(_rest.basis.x * _floater.width, time)).normalized()
	var origin := _rest.origin
	origin.y = _height(Vector3.ZERO, time) - _floater.draft
	return Transform3D(up.cross(forward), up, forward, origin)


## Moves the node.
func show_time(time: float) -> void:
	_pose = pose_at(time)
	if is_instance_valid(_node):
		_node.transform = _pose.scaled_local(CellFile.vector(_floater.scale))


## Returns how far it has moved a point from where that rests.
func shift_of(point: Vector3) -> Vector3:
	return _pose * (_rest.inverse() * point) - point


func _arm(level: Vector3, time: float) -> Vector3:
	var rise := _height(level / 2.0, time) - _height(-level / 2.0, time)
	return level + Vector3.UP * rise * _floater.tiltSeverity


func _height(away: Vector3, time: float) -> float:
	return Waves.height(_sea, _floater.at[0] + away.x, _floater.at[2] + away.z, time)
