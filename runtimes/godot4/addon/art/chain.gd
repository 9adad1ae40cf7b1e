@tool
extends RefCounted
## One line of chain, which is cut into straight lengths of a few links when it is first needed.

const Copies = preload("copies.gd")
const Numbers = preload("numbers.gd")

## The file's entry for it, with its [code]cable[/code], [code]style[/code], [code]radius[/code]
## and [code]phase[/code].
var entry: Dictionary
## In a live cell, how its middle gives to wind. Set it before it is drawn.
var give := Vector2.ZERO

var _points: PackedVector3Array
var _motions: PackedVector2Array
var _bounds: AABB
var _starts := PackedVector3Array()
var _numbers := PackedFloat32Array()


func _init(given: Dictionary) -> void:
	entry = given


## Sets its points, and for each its sway in metres and its jerk.
func set_line(points: PackedVector3Array, motions: PackedVector2Array) -> void:
	_points = points
	_motions = motions
	_bounds = AABB(points[0], Vector3.ZERO)
	for point in points:
		_bounds = _bounds.expand(point)


## Returns whether any of it may be within [param reach] of [param eye].
func comes_within(reach: float, eye: Vector3) -> bool:
	return eye.clamp(_bounds.position, _bounds.end).distance_to(eye) < reach


## Returns where each of its lengths begins.
func get_starts() -> PackedVector3Array:
	if _starts.is_empty():
		_cut_into_lengths()
	return _starts


## Returns the instances of the lengths that begin within [param reach] of [param eye].
func numbers_within(reach: float, eye: Vector3) -> PackedFloat32Array:
	var starts := get_starts()
	var numbers := PackedFloat32Array()
	var first := 0
	for index in starts.size() + 1:
		if index == starts.size() or starts[index].distance_to(eye) >= reach:
			if index > first:
				numbers.append_array(_numbers.slice(first * Copies.STRIDE, index * Copies.STRIDE))
			first = index + 1
	return numbers


func _cut_into_lengths() -> void:
	var walked: PackedFloat32Array = [0.0]
	for index in range(1, _points.size()):
		walked.append(walked[-1] + _points[index - 1].distance_to(_points[index]))
	var radius: float = entry.radius
	var phase := int(entry.phase)
	var unit: float = Numbers.LINKS_A_LENGTH * Numbers.LINK_PITCH
	var count := clampi(roundi(walked[-1] / (unit * radius)), 1, Numbers.MOST_LINKS)
	var start := _points[0]
	var start_motion := _motions[0]
	for step in range(1, count + 1):
		var along := walked[-1] * step / count
		var next := clampi(walked.bsearch(along), 1, walked.size() - 1)
		var share := (along - walked[next - 1]) / maxf(walked[next] - walked[next - 1], 1e-6)
		var end := _points[next - 1].lerp(_points[next], share)
		var end_motion := _motions[next - 1].lerp(_motions[next], share)
		var onward := end - start if end != start else Vector3.BACK * 1e-4
		var side := Vector3.UP.cross(onward.normalized())
		side = Vector3.RIGHT if side.is_zero_approx() else side.normalized()
		var axes := Basis(side * radius, onward.normalized().cross(side) * radius, onward / unit)
		var motion := (start_motion + end_motion) / 2.0
		_starts.append(start)
		var middle := (step - 0.5) / count
		var own_give := Vector2(4.0 * middle * (1.0 - middle) * give.x, give.y)
		var place := Transform3D(axes, start)
		_numbers.append_array(Copies.numbers_of(place, phase, motion.x, motion.y, false, own_give))
		start = end
		start_motion = end_motion
