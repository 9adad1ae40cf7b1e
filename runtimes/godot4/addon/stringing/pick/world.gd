@tool
extends RefCounted
## What cables are strung among. Recipes' boxes and a game's physics each extend it.

const Cable = preload("cable.gd")
const Catenary = preload("../geometry/catenary.gd")
const Fixing = preload("../layout/fixing.gd")
const Streets = preload("../layout/streets.gd")
const Surroundings = preload("../shapes/surroundings.gd")

## Keeps a length that is exactly on a limit within it, wherever in the world it is measured.
const SLACK = 1e-6
## No cable is shorter in plan.
const LEAST_PLAN_LENGTH = 0.5

## What the points that it gives and takes as vectors are measured from.
var origin := Vector3.ZERO
## The streets.
var streets: Streets
## The most metres between a cable's ends.
var longest := 30.0
## The least height of a cable above the ground.
var clearance := 3.0
## The same, if any of it is over a street.
var street_clearance := 5.0


## Takes a cell's rules.
func set_rules(rules: Dictionary) -> void:
	longest = rules.get("longest", longest)
	clearance = rules.get("clearance", clearance)
	street_clearance = rules.get("streetClearance", street_clearance)


## Returns how far the pick looks. Stricter rules only take cables away, so it has a least value.
func get_search_reach() -> float:
	return maxf(30.0, longest)


## Returns the height under which the pick passes a fixing over.
func get_search_clearance() -> float:
	return minf(3.0, minf(clearance, street_clearance))


## Returns where a fixing is, from [member origin].
func point_of(fixing: Fixing) -> Vector3:
	return Vector3(fixing.x - origin.x, fixing.y - origin.y, fixing.z - origin.z)


## Returns whether a cable passes every check in every state.
func can_hang(cable: Cable) -> bool:
	var rise := cable.to.y - cable.from.y
	var span := cable.span
	if sqrt(span * span + rise * rise) > longest + SLACK or span < LEAST_PLAN_LENGTH - SLACK:
		return false
	return _is_clear(cable)


## Returns the height of the ground beneath a place in the world.
func ground_under(_x: float, _y: float, _z: float) -> float:
	return 0.0


## Returns the top of what is beneath a point.
func height_beneath(_point: Vector3) -> float:
	return -origin.y


## Returns whether nothing stands on the straight line between two fixings.
func sees(_from: Fixing, _to: Fixing) -> bool:
	return true


## Returns, for each point, the free metres round it and below it, up to [param most].
func measure_room(_points: PackedVector3Array, _most: float) -> PackedVector2Array:
	return PackedVector2Array()


## Returns what a curve from one fixing toward another meets when it comes down.
func surroundings_of(_from: Fixing, _to: Fixing, _curve: Catenary) -> Surroundings:
	return null


func _is_clear(_cable: Cable) -> bool:
	return true


func _needed_by(cable: Cable) -> float:
	var a := cable.from
	var is_over_street := streets.is_under(a.x, a.z, cable.to.x - a.x, cable.to.z - a.z)
	return street_clearance if is_over_street else clearance
