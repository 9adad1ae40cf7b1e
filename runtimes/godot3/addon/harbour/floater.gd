tool
# Sits a node on the sea, tilted along a cross that is turned by its heading alone.

const Waves = preload("waves.gd")

var _floater
var _sea
var _node
var _rest
var _pose


func _init(floater, sea, node):
	_floater = floater
	_sea = sea
	_node = node
	_rest = Transform(Basis(Vector3.UP, deg2rad(floater["yaw"])), _vector(floater["at"]))
	_pose = _rest


func show_time(time):
	var forward = _arm(_rest.basis.z * _floater["length"], time).normalized()
	var up = forward.cross(_arm(_rest.basis.x * _floater["width"], time)).normalized()
	_pose.basis = Basis(up.cross(forward), up, forward)
	_pose.origin.y = _height(Vector3.ZERO, time) - _floater["draft"]
	if _node:
		var size = _floater["scale"]
		var placed = _pose
		placed.basis = Basis(_pose.basis.x * size[0], up * size[1], forward * size[2])
		_node.transform = placed


# How far the floater has moved a point from where it rests.
func shift_of(point):
	return (_pose * _rest.inverse()).xform(point) - point


func _arm(level, time):
	var rise = _height(level / 2.0, time) - _height(-level / 2.0, time)
	return level + Vector3.UP * rise * _floater["tiltSeverity"]


func _height(away, time):
	return Waves.height(_sea, _floater["at"][0] + away.x, _floater["at"][2] + away.z, time)


func _vector(list):
	return Vector3(list[0], list[1], list[2])
