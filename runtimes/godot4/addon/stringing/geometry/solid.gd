@tool
extends RefCounted
## An upright box, cut down by slopes if it is a pitched roof.
##
## Whatever decides a cable is worked out in scalars, since a [Vector3] has only 32 bits.

const Catenary = preload("catenary.gd")
const Solid = preload("solid.gd")

## A curve may dip this far into a solid and still only touch it.
const TOUCH = 1e-4

## The x of the centre of its base.
var x: float
## The height of its base.
var y: float
## The z of the centre of its base.
var z: float
## Of its turn about +Y.
var cosine := 1.0
## Of its turn about +Y.
var sine := 0.0
## Along its own x.
var width: float
## Above its base.
var height: float
## Along its own z.
var depth: float
## Three numbers for each face of a roof: its height at the centre, and its climb along x and z.
var slopes: PackedFloat64Array


## Returns its bounds in the world.
func get_bounds() -> AABB:
	var across_x := absf(cosine) * width + absf(sine) * depth
	var across_z := absf(sine) * width + absf(cosine) * depth
	var corner := Vector3(x - across_x / 2.0, y, z - across_z / 2.0)
	return AABB(corner, Vector3(across_x, height, across_z))


## Returns the transform into its own frame, from a frame that stands at a place in the world with
## its x along a level unit vector.
func seen_from(at_x: float, at_y: float, at_z: float, way_x: float, way_z: float) -> Transform3D:
	var p := cosine * way_x - sine * way_z
	var q := cosine * way_z + sine * way_x
	var dx := at_x - x
	var dz := at_z - z
	var start := Vector3(cosine * dx - sine * dz, at_y - y, cosine * dz + sine * dx)
	return Transform3D(Vector3(p, 0.0, q), Vector3.UP, Vector3(-q, 0.0, p), start)


## Returns the two shares between which a line is over the footprint less [param inset], or none.
## The line's start and run are in the solid's own frame.
func clip(sx: float, sz: float, rx: float, rz: float, inset: float) -> PackedFloat64Array:
	var enter := 0.0
	var leave := 1.0
	var half := width / 2.0 - inset
	if absf(rx) >= 1e-12:
		half *= signf(rx)
		enter = maxf(enter, (-half - sx) / rx)
		leave = minf(leave, (half - sx) / rx)
	elif absf(sx) >= half:
		return PackedFloat64Array()
	half = depth / 2.0 - inset
	if absf(rz) >= 1e-12:
		half *= signf(rz)
		enter = maxf(enter, (-half - sz) / rz)
		leave = minf(leave, (half - sz) / rz)
	elif absf(sz) >= half:
		return PackedFloat64Array()
	return PackedFloat64Array([enter, leave]) if enter < leave else PackedFloat64Array()


## Returns the height of its top above its base, at a place in its own frame.
func top_at(own_x: float, own_z: float) -> float:
	var top := height
	for i in range(0, slopes.size(), 3):
		top = minf(top, slopes[i] + own_x * slopes[i + 1] + own_z * slopes[i + 2])
	return top


## Returns the shares of [method clip], and between them those at which the line may cross a ridge.
func creases(
		sx: float, sz: float, rx: float, rz: float, over: PackedFloat64Array
) -> PackedFloat64Array:
	if slopes.is_empty():
		return over
	var shares := over.duplicate()
	for i in range(0, slopes.size(), 3):
		for j in range(i + 3, slopes.size(), 3):
			var per_x := slopes[i + 1] - slopes[j + 1]
			var per_z := slopes[i + 2] - slopes[j + 2]
			var t := -(slopes[i] - slopes[j] + sx * per_x + sz * per_z) / (rx * per_x + rz * per_z)
			if t > over[0] and t < over[1]:
				shares.append(t)
	shares.sort()
	return shares


## Returns whether a curve that starts [param sy] above the base enters it. Nothing is sampled: over
## the footprint the curve is inside exactly when it is somewhere above the base and below the top.
func is_entered(
		curve: Catenary,
		sx: float,
		sy: float,
		sz: float,
		rx: float,
		rz: float,
		over: PackedFloat64Array,
) -> bool:
	if sy + curve.height_at(over[0]) <= TOUCH and sy + curve.height_at(over[1]) <= TOUCH:
		return false
	var shares := creases(sx, sz, rx, rz, over)
	for i in range(1, shares.size()):
		var start := shares[i - 1]
		var end := shares[i]
		if end - start < 1e-12:
			continue
		var top := top_at(sx + rx * start, sz + rz * start)
		var climb := (top_at(sx + rx * end, sz + rz * end) - top) / (end - start)
		var t := curve.lowest_share(start, end, climb)
		if sy + curve.height_at(t) < top - TOUCH + climb * (t - start):
			return true
	return false


## Returns whether two boxes share some height, and come within [param margin] in plan.
func overlaps(other: Solid, margin: float) -> bool:
	if y + TOUCH >= other.y + other.height or other.y + TOUCH >= y + height:
		return false
	return not _separates(other, margin) and not other._separates(self, margin)


func _separates(other: Solid, margin: float) -> bool:
	var dx := other.x - x
	var dz := other.z - z
	var along := absf(cosine * other.cosine + sine * other.sine)
	var across := absf(sine * other.cosine - cosine * other.sine)
	var reach_x := (width + along * other.width + across * other.depth) / 2.0 + margin - TOUCH
	var reach_z := (depth + across * other.width + along * other.depth) / 2.0 + margin - TOUCH
	return absf(cosine * dx - sine * dz) > reach_x or absf(cosine * dz + sine * dx) > reach_z
