@tool
extends RefCounted
## Where everything in a described cell stands.

const Building = preload("building.gd")
const Description = preload("../input/description.gd")
const Format = preload("../input/format.gd")
const Ground = preload("ground.gd")
const Ids = preload("../input/ids.gd")
const PlanIndex = preload("../geometry/plan_index.gd")
const Problems = preload("../input/problems.gd")
const Recipe = preload("recipe.gd")
const Solid = preload("../geometry/solid.gd")
const Stations = preload("stations.gd")
const Streets = preload("streets.gd")

const _LIMITS = Format.LIMITS
const _WALL_GAP = 0.2
const _MOST_PLACED_POLE_REACH = 8.0
const _ORIGIN_GRID = 100.0

## By id, with the automatic poles.
var buildings: Dictionary[String, Building] = {}
## The automatic poles alone.
var poles: Array[Building] = []
## Every part that collides.
var solids: Array[Solid] = []
## Finds places in [member solids].
var index := PlanIndex.new()
## The streets.
var streets: Streets
## The ground.
var ground: Ground
## What points are measured from, so that 32 bits stay precise far from the world's origin.
var origin := Vector3.ZERO

var _problems: Problems
var _variants: Dictionary[Array, Recipe] = {}
var _part_count := 0
var _fixing_count := 0


func _init(description: Description, problems: Problems) -> void:
	_problems = problems
	var cell := description.cell
	streets = Streets.new(cell.streets)
	ground = Ground.new(cell.get("ground", {}))
	var recipes: Array[Recipe] = []
	for entry: Dictionary in cell.buildings:
		if _is_sound(entry, description.recipes):
			recipes.append(_resolve(description.recipes[entry.recipe], entry))
			_count(recipes[-1])
		if problems.errors:
			return
	for place in recipes.size():
		var building := Building.new()
		building.place(cell.buildings[place], recipes[place])
		_add(building)
	if description.style.poleEvery > 0.0 and cell.streets:
		_add_poles(description.style.poleEvery, description.get_pole())
	_find_origin(cell)


func _is_sound(entry: Dictionary, recipes: Dictionary) -> bool:
	for factor: float in entry.get("scale", []):
		if absf(factor) < 0.001:
			_problems.add("a scale cannot be 0", ["cell", "buildings", entry.id, "scale"])
	if not recipes.has(entry.recipe):
		var hint := Ids.did_you_mean(entry.recipe, recipes.keys())
		var cause := 'there is no recipe "%s"%s' % [entry.recipe, hint]
		_problems.add(cause, ["cell", "buildings", entry.id, "recipe"])
	return _problems.errors.is_empty()


# Buildings with the same recipe and values share one.
func _resolve(recipe: Dictionary, entry: Dictionary) -> Recipe:
	var overrides: Dictionary = entry.get("parameters", {})
	var values := {}
	for parameter: Dictionary in recipe.parameters:
		values[parameter.id] = overrides.get(parameter.id, parameter.value)
	for name: String in overrides:
		if not values.has(name):
			var hint := Ids.did_you_mean(name, values.keys())
			var cause := 'its recipe has no parameter "%s"%s' % [name, hint]
			_problems.warn(cause, ["cell", "buildings", entry.id, "parameters"])
	var key := [recipe.id] + values.values()
	if not _variants.has(key):
		_variants[key] = Recipe.new(recipe, values, _problems)
		if _problems.errors and overrides:
			var cause := 'with these values the recipe "%s" fails' % recipe.id
			_problems.add(cause, ["cell", "buildings", entry.id, "parameters"])
	return _variants[key]


func _count(recipe: Recipe) -> void:
	_part_count += recipe.parts.size()
	_fixing_count += recipe.fixings.size()
	if _part_count > _LIMITS.partsPerCell or _fixing_count > _LIMITS.fixingsPerCell:
		var limits := [_LIMITS.partsPerCell, _LIMITS.fixingsPerCell]
		_problems.add("over the limit of %d parts or %d fixings a cell" % limits, ["cell", "buildings"])


func _add(building: Building) -> void:
	buildings[building.id] = building
	for solid in building.solids:
		solids.append(solid)
		index.add(solid.get_bounds())


# A station that is blocked is skipped, never shifted.
func _add_poles(every: float, source: Dictionary) -> void:
	var count := Stations.count(streets, every)
	if count > _LIMITS.polesPerCell:
		var cause := "a pole every %s m is over the limit of %d automatic poles a cell"
		_problems.add(cause % [every, _LIMITS.polesPerCell], ["cell", "streets"])
	if count == 0.0 or _problems.errors:
		return
	var recipe := _resolve(source, {})
	var placed: Array[Array] = []
	var placed_index := PlanIndex.new()
	for building: Building in buildings.values():
		if building.kind == "pole":
			var at: Array = building.source.at
			placed.append(at)
			placed_index.add(PlanIndex.column(at[0], at[2], at[0], at[2], _MOST_PLACED_POLE_REACH))
	var reach := minf(every / 2.0, _MOST_PLACED_POLE_REACH) + 1e-6
	for station in Stations.find_open(streets, every, ground):
		var at: Array = station.at
		var is_taken := buildings.has(station.id)
		for other in placed_index.near(PlanIndex.column(at[0], at[2], at[0], at[2], 0.0)):
			is_taken = is_taken or Stations.plan_distance(placed[other], at) < reach
		if is_taken or _problems.errors:
			continue
		var pole := Building.new()
		pole.place(station, recipe)
		pole.kind = "pole"
		if not pole.solids.any(_is_blocked):
			poles.append(pole)
			_count(recipe)
	for pole in poles:
		_add(pole)


func _is_blocked(solid: Solid) -> bool:
	for other in index.near(solid.get_bounds().grow(1.0)):
		if solid.overlaps(solids[other], _WALL_GAP):
			return true
	return false


func _find_origin(cell: Dictionary) -> void:
	var points: Array = cell.buildings.map(func(entry: Dictionary) -> Array: return entry.at)
	if points.is_empty():
		for leg in streets.legs:
			points.append_array([[leg.x, 0.0, leg.z], [leg.x + leg.dx, 0.0, leg.z + leg.dz]])
	for axis in 3 if points else 0:
		var values := points.map(func(point: Array) -> float: return point[axis])
		origin[axis] = floorf((values.min() + values.max()) / 2.0 / _ORIGIN_GRID + 0.5) * _ORIGIN_GRID
