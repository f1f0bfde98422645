// Compares a released module's types with today's. TypeScript's own assignability won't do: it
// refuses a new error code, and lets a lost option or a narrowed method parameter through.
import ts from "typescript";

const { TypeFlags, SymbolFlags, ObjectFlags, SignatureKind } = ts;
const MAX_BREAKS_PER_TYPE = 3;

/** "out": we hand the value to users, so it must promise as much. "in": they hand it to us. */
type Direction = "in" | "out";

const flip = (direction: Direction): Direction => (direction === "in" ? "out" : "in");
const under = (name: string, breaks: string[]): string[] => breaks.map((each) => name + each);
const isOptional = ({ flags }: ts.Symbol): boolean => Boolean(flags & SymbolFlags.Optional);
const variantsOf = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);
const isObject = ({ flags }: ts.Type): boolean =>
  Boolean(flags & (TypeFlags.Object | TypeFlags.Intersection));

/** An array, a promise, or another class or interface that is not ours. */
const isForeign = (type: ts.Type): boolean =>
  Boolean(
    (type as ts.ObjectType).objectFlags & (ObjectFlags.Reference | ObjectFlags.ClassOrInterface),
  ) &&
  (type.symbol?.declarations?.[0]?.getSourceFile().fileName.includes("/node_modules/") ?? true);

/** Each pair is a released file and today's. Returns what would break a user of the release. */
export function findBreaks(
  program: ts.Program,
  pairs: { name: string; released: string; current: string }[],
): string[] {
  const checker = program.getTypeChecker();
  const known = new Map<ts.Type, Map<ts.Type, Partial<Record<Direction, string[]>>>>();
  const show = (type: ts.Type): string => checker.typeToString(type);

  function compare(old: ts.Type, now: ts.Type, asked: Direction): string[] {
    if (old === now) return [];
    // Users get instances of our classes from us, even those that they hand back.
    const direction = old.isClass() && !isForeign(old) ? "out" : asked;
    if (!known.has(old)) known.set(old, new Map());
    const results = known.get(old).get(now) ?? {};
    known.get(old).set(now, results);
    if (!results[direction]) {
      // A type that holds itself is taken to fit while it is being compared.
      results[direction] = [];
      const isUnion = old.isUnion() || now.isUnion();
      const breaks = (isUnion ? compareUnions : compareSingle)(old, now, direction);
      results[direction] = breaks.slice(0, MAX_BREAKS_PER_TYPE);
    }
    return results[direction];
  }

  /** What tells a variant from the others: its own text, or that of a field such as `type`. */
  function tagOf(type: ts.Type): string {
    if (type.isStringLiteral()) return show(type);
    if (!isObject(type) || isForeign(type)) return "";
    const first = type
      .getProperties()
      .map(checker.getTypeOfSymbol)
      .find((field) => field.isStringLiteral());
    return first ? `{${show(first)}}` : "";
  }

  function compareUnions(old: ts.Type, now: ts.Type, direction: Direction): string[] {
    const [olds, nows] = [variantsOf(old), variantsOf(now)];
    const [oldTags, newTags] = [olds.map(tagOf), nows.map(tagOf)];
    /** Nothing if any candidate fits; otherwise the breaks of the closest. */
    const best = (attempts: string[][], otherwise: string): string[] =>
      attempts.some((breaks) => breaks.length === 0)
        ? []
        : (attempts.find(([first]) => !first.startsWith(":")) ?? [`: ${otherwise}`]);
    const alike = (types: ts.Type[], tags: string[], tag: string): ts.Type[] =>
      tag && tags.includes(tag) ? types.filter((_, at) => tags[at] === tag) : types;

    if (direction === "in") {
      return olds.flatMap((each, at) =>
        best(
          alike(nows, newTags, oldTags[at]).map((other) => compare(each, other, "in")),
          `no longer accepts ${show(each)}`,
        ),
      );
    }
    const lost = oldTags.filter((tag) => tag && !newTags.includes(tag));
    const isOpen = oldTags.some(Boolean);
    return [
      ...lost.map((tag) => `: lost the variant ${tag}`),
      ...nows.flatMap((each, at) => {
        if (isOpen && newTags[at] && !oldTags.includes(newTags[at])) return [];
        return best(
          alike(olds, oldTags, newTags[at]).map((other) => compare(other, each, "out")),
          `may now be ${show(each)}`,
        );
      }),
    ];
  }

  function compareSingle(old: ts.Type, now: ts.Type, direction: Direction): string[] {
    const changed = [`: was ${show(old)}, and is now ${show(now)}`];
    if (old.isTypeParameter() && now.isTypeParameter()) {
      const [was, is] = [old, now].map((each) => each.getConstraint() ?? checker.getUnknownType());
      return compare(was, is, "in");
    }
    if (old.flags & now.flags & TypeFlags.Instantiable)
      return show(old) === show(now) ? [] : changed;
    if (isObject(old) && isObject(now) && !(isForeign(old) && isForeign(now))) {
      return compareObjects(old, now, direction);
    }
    const [given, wanted] = direction === "in" ? [old, now] : [now, old];
    const areLists = checker.isArrayType(old) && checker.isArrayType(now);
    const [oldGeneric, newGeneric] = [old, now] as ts.TypeReference[];
    if (
      isForeign(old) &&
      isForeign(now) &&
      (areLists || (oldGeneric.target && oldGeneric.target === newGeneric.target))
    ) {
      if (given.symbol?.name === "ReadonlyArray" && wanted.symbol?.name === "Array") return changed;
      const [olds, nows] = [oldGeneric, newGeneric].map(checker.getTypeArguments);
      const count = oldGeneric.target.typeParameters?.length ?? 0;
      return olds
        .slice(0, count)
        .flatMap((each, at) => under("<>", compare(each, nows[at], direction)));
    }
    // A result that nobody could use may become anything.
    return wanted.flags & TypeFlags.Void || checker.isTypeAssignableTo(given, wanted)
      ? []
      : changed;
  }

  function membersOf(type: ts.Type): Map<string, ts.Symbol> {
    const isPublic = ({ name, valueDeclaration }: ts.Symbol): boolean =>
      !/^(#|prototype$)/.test(name) &&
      !(
        valueDeclaration &&
        ts.getCombinedModifierFlags(valueDeclaration) &
          ts.ModifierFlags.NonPublicAccessibilityModifier
      );
    return new Map(
      type
        .getProperties()
        .filter(isPublic)
        .map((member) => [member.name, member]),
    );
  }

  function compareObjects(old: ts.Type, now: ts.Type, direction: Direction): string[] {
    const [olds, nows] = [membersOf(old), membersOf(now)];
    const added = [...nows.values()].filter(
      (member) => !olds.has(member.name) && !isOptional(member),
    );
    const [oldValues, newValues] = [old.getStringIndexType(), now.getStringIndexType()];
    return [
      ...[...olds].flatMap(([name, member]) => {
        const other = nows.get(name);
        if (!other) return [`.${name}: was removed`];
        const [given, wanted] = direction === "in" ? [member, other] : [other, member];
        if (isOptional(given) && !isOptional(wanted)) {
          return [`.${name}: is now ${direction === "in" ? "required" : "optional"}`];
        }
        return under(
          `.${name}`,
          compare(checker.getTypeOfSymbol(member), checker.getTypeOfSymbol(other), direction),
        );
      }),
      ...(direction === "in" ? added.map(({ name }) => `.${name}: is new and required`) : []),
      ...(oldValues
        ? under("[key]", newValues ? compare(oldValues, newValues, direction) : [": was removed"])
        : []),
      ...[SignatureKind.Call, SignatureKind.Construct].flatMap((kind) =>
        checker.getSignaturesOfType(old, kind).flatMap((signature) => {
          const attempts = checker
            .getSignaturesOfType(now, kind)
            .map((other) => compareSignatures(signature, other, direction));
          return (
            attempts.find((breaks) => breaks.length === 0) ?? attempts[0] ?? ["(): was removed"]
          );
        }),
      ),
    ];
  }

  function parametersOf({ parameters }: ts.Signature): { type: ts.Type; optional: boolean }[] {
    return parameters.map((parameter) => {
      const declaration = parameter.valueDeclaration as ts.ParameterDeclaration;
      const optional =
        checker.isOptionalParameter(declaration) || Boolean(declaration.dotDotDotToken);
      const type = checker.getTypeOfSymbol(parameter);
      // In source, a parameter with a default takes `undefined` without saying so.
      return {
        optional,
        type: declaration.initializer ? checker.getNullableType(type, TypeFlags.Undefined) : type,
      };
    });
  }

  function compareSignatures(old: ts.Signature, now: ts.Signature, direction: Direction): string[] {
    const [olds, nows] = [parametersOf(old), parametersOf(now)];
    const needsMore =
      direction === "out" &&
      nows.some(({ optional }, at) => !optional && (olds[at]?.optional ?? true));
    return [
      ...(needsMore ? ["(): needs more arguments"] : []),
      ...olds.flatMap(({ type }, at) =>
        under(
          `(argument ${at + 1})`,
          nows[at] ? compare(type, nows[at].type, flip(direction)) : [": was removed"],
        ),
      ),
      ...under("()", compare(old.getReturnType(), now.getReturnType(), direction)),
    ];
  }

  function exportsOf(file: string): Map<string, ts.Symbol> {
    const source = program.getSourceFile(file);
    const symbols = source ? checker.getExportsOfModule(checker.getSymbolAtLocation(source)) : [];
    const target = (symbol: ts.Symbol): ts.Symbol =>
      symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return new Map(symbols.map((symbol) => [symbol.name, target(symbol)]));
  }

  const exported = pairs.flatMap(({ name, released, current }) => {
    const nows = exportsOf(current);
    return [...exportsOf(released)].map(([key, old]) => ({
      name: `${name} ${key}`,
      old,
      now: nows.get(key),
    }));
  });
  const each = (
    meaning: ts.SymbolFlags,
    check: (old: ts.Symbol, now: ts.Symbol) => string[],
  ): string[] =>
    exported
      .filter(({ old }) => old.flags & meaning)
      .flatMap(({ name, old, now }) =>
        under(name, now && now.flags & meaning ? check(old, now) : [": was removed"]),
      );

  const ofValues = each(SymbolFlags.Value, (old, now) =>
    compare(checker.getTypeOfSymbol(old), checker.getTypeOfSymbol(now), "out"),
  );
  // The functions above have shown which way most types travel. Any other must hold both ways.
  const ofTypes = each(SymbolFlags.Type, (oldSymbol, newSymbol) => {
    const [old, now] = [oldSymbol, newSymbol].map(checker.getDeclaredTypeOfSymbol);
    const used = new Set([...(known.get(old)?.values() ?? [])].flatMap(Object.keys));
    const directions = (used.size > 0 ? [...used] : ["in", "out"]) as Direction[];
    return directions.flatMap((direction) => compare(old, now, direction));
  });
  return [...new Set([...ofValues, ...ofTypes])];
}
