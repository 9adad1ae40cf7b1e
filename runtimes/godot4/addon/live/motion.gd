@tool
extends RefCounted
## How a live cable moves. The shader does the same, so that a bird stays on its cable.

const Live = preload("constants.gd")
const Sparks = preload("../sparks.gd")

## The play time.
var time: float = 0.0
## The metres by which the wind pushes the middle of a cable, and then how much that varies.
var wind := Vector4.ZERO
## For each blast, its place and time, and then its radius and strength.
var blasts := PackedVector4Array()


## Returns where a point of a cut cable is, between where it hung and where it will rest.
## It falls freely, and is drawn in toward its fixing by as much, as a chain is.
static func falling_point(start: Vector3, rest: Vector3, age: float) -> Vector3:
	var fallen := minf(1.3, 4.905 * age * age / _drop_between(start, rest))
	var late := maxf(0.0, fallen - 0.7)
	return start.lerp(rest, maxf(fallen - late * late / 1.2, clampf(age - Live.DOWN_AFTER + 1.0, 0.0, 1.0)))


## Returns the seconds after which [method falling_point] is at rest.
static func landing_age(start: Vector3, rest: Vector3) -> float:
	return minf(Live.DOWN_AFTER, sqrt(1.3 * _drop_between(start, rest) / 4.905))


## Starts a blast now, in place of the oldest if there are too many.
func add_blast(at: Vector3, radius: float, strength: float) -> void:
	blasts.append_array([Vector4(at.x, at.y, at.z, time), Vector4(radius, strength, 0.0, 0.0)])
	blasts = blasts.slice(maxi(0, blasts.size() - 2 * Live.MOST_BLASTS))


## Returns a cable's own sway, for a style that sways by 1 m.
func get_swing(phase: int) -> Vector3:
	var own := Sparks.mix(phase + 65536)
	var first := sin(time * (1.1 + 0.7 * _roll(own, 1)) + TAU * _roll(own, 2))
	var second := sin(time * (1.9 + 0.9 * _roll(own, 3)) + TAU * _roll(own, 4))
	return (Vector3(0.66, 0.0, 0.66) * first + Vector3(0.3, 0.15, -0.3) * second) * 0.96


## Returns what wind and blasts move a point by, in the middle of a cable with nothing near it.
func get_push(at: Vector3, phase: int) -> Vector3:
	var blown := Vector3(wind.x, wind.y, wind.z)
	var downwind := at.dot(blown) / maxf(blown.length(), 0.0001)
	var own := phase / 65536.0
	var gust := 0.6 * sin(0.9 * time - 0.12 * downwind) + 0.4 * sin(2.3 * time - 0.3 * downwind + 2.0 * own)
	var push := blown * (1.0 + wind.w * gust)
	for index in range(0, blasts.size(), 2):
		var age := time - blasts[index].w
		var size := blasts[index + 1]
		var away := at - Vector3(blasts[index].x, blasts[index].y, blasts[index].z)
		if age > 0.0 and age < Live.BLAST_SECONDS and away.length() < size.x:
			var by := size.y * (1.0 - away.length() / size.x) * pow(1.0 - age / Live.BLAST_SECONDS, 3.0)
			push += away * Vector3(1.0, 0.4, 1.0) * (by * sin((5.0 + 2.0 * own) * age) / maxf(away.length(), 0.5))
	return push


static func _drop_between(start: Vector3, rest: Vector3) -> float:
	return maxf(maxf(start.y - rest.y, 0.5 * Vector2(start.x - rest.x, start.z - rest.z).length()), 0.01)


static func _roll(bits: int, index: int) -> float:
	return (Sparks.mix(bits + index) >> 16) / 65536.0
