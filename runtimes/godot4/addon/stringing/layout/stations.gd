@tool
extends RefCounted
## The places along streets at which automatic poles may stand.

const Ground = preload("ground.gd")
const PlanIndex = preload("../geometry/plan_index.gd")
const Streets = preload("streets.gd")

const _KERB_GAP = 0.5
const _CROSSING_GAP = 0.4
# Stations of two streets that are closer than this count as one.
const _SAME_PLACE = 2.0


## Returns how many there are, blocked or not.
static func count(streets: Streets, every: float) -> float:
	var lengths := PackedFloat64Array()
	lengths.resize(streets.entries.size())
	for leg in streets.legs:
		lengths[leg.street] += sqrt(leg.dx * leg.dx + leg.dz * leg.dz)
	var sum := 0.0
	for length in lengths:
		sum += floorf(length / every + 0.5)
	return sum


## Returns an entry like a building's for each station that no street blocks.
static func find_open(streets: Streets, every: float, ground: Ground) -> Array[Dictionary]:
	var stations := _find_all(streets, every, ground)
	var index := PlanIndex.new()
	var open: Array[Dictionary] = []
	for station in stations:
		var x: float = station.at[0]
		var z: float = station.at[2]
		var is_open := streets.near(x, z, _CROSSING_GAP).is_empty()
		for earlier in index.near(PlanIndex.column(x, z, x, z, _SAME_PLACE)):
			var other := stations[earlier]
			if other.street != station.street and plan_distance(other.at, station.at) < _SAME_PLACE:
				is_open = false
		index.add(PlanIndex.column(x, z, x, z, 0.0))
		if is_open:
			open.append(station)
	return open


## Returns the level distance between two points that are lists of three numbers.
static func plan_distance(a: Array, b: Array) -> float:
	return sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[2] - b[2]) * (a[2] - b[2]))


# A street's first is half a spacing from its start. All are on its left, facing it.
static func _find_all(streets: Streets, every: float, ground: Ground) -> Array[Dictionary]:
	var stations: Array[Dictionary] = []
	var street := -1
	var walked := 0.0
	var number := 0
	for leg in streets.legs:
		if leg.street != street:
			street = leg.street
			walked = 0.0
			number = 0
		var length := sqrt(leg.dx * leg.dx + leg.dz * leg.dz)
		var dx := leg.dx / length
		var dz := leg.dz / length
		var aside := leg.half + _KERB_GAP
		while length > 0.0 and (number + 0.5) * every - walked <= length + 1e-6:
			var along := (number + 0.5) * every - walked
			var x := leg.x + dx * along + dz * aside
			var z := leg.z + dz * along - dx * aside
			stations.append({
				"id": "@%s-%d" % [streets.entries[street].id, number],
				"at": [x, ground.height_at(x, z), z],
				"yaw": floorf(atan2(-dz, dx) * 180.0 / PI * 1e6 + 0.5) / 1e6,
				"street": street,
			})
			number += 1
		walked += length
	return stations
