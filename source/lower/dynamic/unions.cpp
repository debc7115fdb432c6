#include "lower/dynamic/unions.h"

#include "ir/arithmetic.h"
#include "lower/types.h"
#include "sema/declarations.h"
#include "sema/dynamic_diagnostics.h"
#include "sema/existentials.h"
#include "sema/numeric.h"
#include "sema/type_layout.h"

namespace argot::lower {
namespace {

/// A longer array has a slot of its own type.
constexpr uint32_t splitArrayLimit = 16;

struct Shape {
    ir::Struct* type = nullptr;
    /// The member that holds each leaf of a variant.
    Map<Type, std::vector<uint32_t>> slots;
};

struct Unions : Component {
    Map<Type, std::unique_ptr<Shape>> shapes;
    Map<Type, bool> containsUnion;
    Set<std::pair<Type, Type>> erasures;
};

bool isLeaf(const Inst* type) {
    const std::optional<uint32_t> count = ir::partCount(type);
    return !count || ir::isCooperative(type) || (ir::isArray(type) && *count > splitArrayLimit);
}

/// An address is kept as two words: a struct with a pointer has no null constant.
Inst* addressWords(ir::Module& module) {
    return module.vectorType(module.uintType(), 2);
}

void listLeaves(ir::Module& module, Inst* type, InstList& leaves) {
    if (ir::isPhysicalPointer(type)) type = addressWords(module);
    if (isLeaf(type)) return leaves.push(type);
    for (uint32_t i = 0; i < ir::partCount(type); ++i) listLeaves(module, ir::partOf(type, i), leaves);
}

void split(ir::Builder& builder, Inst* value, InstList& leaves) {
    if (ir::isPhysicalPointer(value->type)) value = builder.add(Op::Bitcast, addressWords(builder.module), {value});
    if (isLeaf(value->type)) return leaves.push(value);
    for (uint32_t i = 0; i < ir::partCount(value->type); ++i) split(builder, builder.extract(value, i), leaves);
}

Inst* join(ir::Builder& builder, Inst* type, FunctionRef<Inst*()> next) {
    if (ir::isPhysicalPointer(type))
        return builder.add(Op::Bitcast, type, {join(builder, addressWords(builder.module), next)});
    if (isLeaf(type)) return next();
    InstList parts;
    for (uint32_t i = 0; i < ir::partCount(type); ++i) parts.push(join(builder, ir::partOf(type, i), next));
    return builder.construct(type, parts);
}

std::unique_ptr<Shape> makeShape(Lowering& lowering, Type type) {
    ir::Module& module = lowering.module;
    if (sema::isNumeric(lowering.context, type))
        lowering.fail(lowering.loc, diag::notSupportedYet, "a built-in numeric type that is known only at run time");
    auto shape = std::make_unique<Shape>();
    InstList members{module.uintType()};
    Map<const Inst*, std::vector<uint32_t>> slotsByType;
    for (const Variant& variant : variantsOf(lowering, sema::rootOf(type))) {
        InstList leaves;
        listLeaves(module, lowerType(lowering, variantType(lowering, type, variant.type)), leaves);
        Map<const Inst*, size_t> used;
        std::vector<uint32_t>& slots = shape->slots[variant.type];
        for (Inst* leaf : leaves) {
            std::vector<uint32_t>& shared = slotsByType[leaf];
            if (used[leaf] == shared.size()) {
                shared.push_back(static_cast<uint32_t>(members.size()));
                members.push(leaf);
            }
            slots.push_back(shared[used[leaf]++]);
        }
    }
    shape->type = module.declareStruct(type->decl ? type->decl->name : Name());
    shape->type->origin = type;
    module.defineStruct(*shape->type, members);
    return shape;
}

const Shape& shapeOf(Lowering& lowering, Type type) {
    auto& shapes = lowering.state<Unions>().shapes;
    if (const auto found = shapes.find(type); found != shapes.end()) return *found->second;
    lowering.hasUnions = true;
    std::unique_ptr<Shape> shape = makeShape(lowering, type);
    return *(shapes[type] = std::move(shape));
}

/// Every variant of one dynamic type gives a variant of the other.
void includeVariants(Lowering& lowering, Type from, Type to) {
    if (!lowering.state<Unions>().erasures.insert({from, to}).second) return;
    if (!sema::isDynamic(from)) return addVariant(lowering, to, from);
    const auto include = [&lowering, from, to](Type root) {
        if (const Type type = variantType(lowering, from, root); type != to) includeVariants(lowering, type, to);
    };
    watchVariants(lowering, sema::rootOf(from), include);
    for (const Variant& variant : variantsOf(lowering, sema::rootOf(from))) include(variant.type);
}

/// Converts two types of the same shape part by part.
Inst* convertParts(Frame& frame, Inst* value, Type from, Type to, FunctionRef<Inst*(Inst*, Type, Type)> convert) {
    Lowering& lowering = frame.lowering;
    Inst* type = lowerType(lowering, to);
    if (value->type == type) return value;
    if (from->is(TermKind::Array) && to->is(TermKind::Array))
        return ir::mapParts(frame.builder, type, {value},
                            [&](Insts elements) { return convert(elements[0], from->argument(0), to->argument(0)); });
    if (from->kind != to->kind || from->decl != to->decl || type->op != Op::TypeStruct || sema::isResource(to))
        lowering.fail(frame.builder.loc, diag::dynamicGenericArgument,
                      from->decl ? toText(from->decl->name) : toText(from), toText(from->arguments), "");
    const Terms sources = sema::fieldTypesOf(lowering.context, from);
    const Terms targets = sema::fieldTypesOf(lowering.context, to);
    InstList parts;
    for (uint32_t i = 0; i < sources.size(); ++i)
        parts.push(convert(frame.builder.extract(value, i), sources[i], targets[i]));
    return frame.builder.construct(type, parts);
}

} // namespace

Inst* unionType(Lowering& lowering, Type type) {
    return shapeOf(lowering, type).type;
}

bool containsUnion(Lowering& lowering, Type type) {
    if (type->is(TermKind::Array)) return containsUnion(lowering, type->argument(0));
    if (!type->is(TermKind::Pack) && (!type->refersTo(ast::DeclKind::Struct) || sema::isResource(type)))
        return sema::isDynamic(type);
    auto& known = lowering.state<Unions>().containsUnion;
    if (const auto [entry, isNew] = known.try_emplace(type, false); !isNew) return entry->second;
    const Terms fields = sema::fieldTypesOf(lowering.context, type);
    const bool result =
        std::any_of(fields.begin(), fields.end(), [&](Type field) { return containsUnion(lowering, field); });
    return known[type] = result;
}

Inst* makeUnion(Frame& frame, Type type, Type root, Inst* value) {
    ir::Module& module = frame.module();
    const Shape& shape = shapeOf(frame.lowering, type);
    const auto slots = shape.slots.find(root);
    // A variant that was found late has its slots in the next round.
    if (slots == shape.slots.end()) return module.undefined(shape.type);
    InstList members;
    for (Inst* slot : shape.type->operands())
        members.push(ir::isScalar(slot) ? module.zero(slot) : module.undefined(slot));
    members[0] = module.uintConstant(idOf(frame.lowering, sema::rootOf(type), root).value_or(0));
    InstList leaves;
    split(frame.builder, value, leaves);
    for (size_t i = 0; i < leaves.size(); ++i) members[slots->second[i]] = leaves[i];
    return frame.builder.construct(shape.type, members);
}

Inst* readUnion(Frame& frame, Type type, Type root, Inst* value) {
    const Shape& shape = shapeOf(frame.lowering, type);
    Inst* contents = lowerType(frame.lowering, variantType(frame.lowering, type, root));
    const auto slots = shape.slots.find(root);
    if (slots == shape.slots.end()) return frame.module().undefined(contents);
    size_t next = 0;
    return join(frame.builder, contents, [&] { return frame.builder.extract(value, slots->second[next++]); });
}

Inst* switchOnTag(Frame& frame, Inst* tag, const Variants& variants, Inst* type,
                  FunctionRef<Inst*(const Variant&)> body) {
    ir::Module& module = frame.module();
    if (variants.empty()) return type->op == Op::TypeVoid ? nullptr : module.undefined(type);
    if (variants.size() == 1 || tag->op == Op::Constant)
        return body(*std::find_if(variants.begin(), variants.end() - 1,
                                  [&](const Variant& variant) { return variant.id == tag->value; }));
    InstList operands{tag};
    for (const Variant& variant : variants) {
        ir::Block* block = module.createBlock();
        block->isDefault = &variant == &variants.back();
        if (!block->isDefault) block->labels.push(module.arena, module.uintConstant(variant.id));
        operands.push(block);
    }
    const ir::ResultChannel result(frame.builder, type);
    ir::Construct& cases = frame.builder.addConstruct(Op::Cases, operands);
    for (size_t i = 0; i < variants.size(); ++i)
        frame.builder.fill(cases, i + 1, [&] { result.exit(cases, body(variants[i])); });
    return result.take(cases);
}

Inst* eraseValue(Frame& frame, Inst* value, Type from, Type to) {
    Lowering& lowering = frame.lowering;
    if (from == to) return value;
    includeVariants(lowering, from, to);
    if (!sema::isDynamic(from)) return makeUnion(frame, to, from, value);
    return switchOnTag(frame, frame.builder.extract(value, 0), variantsOf(lowering, sema::rootOf(from)),
                       lowerType(lowering, to), [&](const Variant& variant) {
                           return eraseValue(frame, readUnion(frame, from, variant.type, value),
                                             variantType(lowering, from, variant.type), to);
                       });
}

Inst* narrowValue(Frame& frame, Inst* value, Type from, Type to, Type root) {
    if (from == to) return value;
    if (sema::isDynamic(from)) return readUnion(frame, from, root, value);
    return convertParts(frame, value, from, to, [&](Inst* part, Type source, Type target) {
        return narrowValue(frame, part, source, target, root);
    });
}

Inst* widenValue(Frame& frame, Inst* value, Type from, Type to, Type root) {
    if (from == to) return value;
    if (!sema::isDynamic(to))
        return convertParts(frame, value, from, to, [&](Inst* part, Type source, Type target) {
            return widenValue(frame, part, source, target, root);
        });
    addVariant(frame.lowering, sema::rootOf(to), root);
    return makeUnion(frame, to, root, value);
}

} // namespace argot::lower
