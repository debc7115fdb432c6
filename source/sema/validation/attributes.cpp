#include "sema/validation/attributes.h"

#include "sema/attributes.h"
#include "sema/conversions.h"
#include "sema/declarations.h"
#include "sema/expressions.h"
#include "sema/lookup.h"
#include "sema/validation/availability.h"
#include "sema/validation/capabilities.h"
#include "sema/validation/diagnostics.h"
#include "sema/validation/suggestions.h"
#include "sema/validation/validation.h"

#include <bit>

namespace argot::sema {
namespace {

using ast::Attribute;
using ast::DeclKind;

enum Target : uint16_t {
    OnFunction = 1U << 0,
    OnVariable = 1U << 1,
    OnParameter = 1U << 2,
    OnStruct = 1U << 3,
    OnEnum = 1U << 4,
    OnInterface = 1U << 5,
    OnOther = 1U << 6,
    OnLoop = 1U << 7,
    OnBranch = 1U << 8,
    OnOtherStatement = 1U << 9,
    OnType = OnStruct | OnEnum | OnInterface,
    OnDeclaration = OnFunction | OnVariable | OnParameter | OnType | OnOther,
};

enum Trait : uint8_t {
    Plain = 0,
    Integers = 1U << 0, ///< Its arguments are constants in the scope of the declaration.
    Once = 1U << 1,
};

struct KnownAttribute {
    NameKey key;
    std::string_view name;
    uint16_t targets;
    uint8_t fewestArguments;
    uint8_t mostArguments;
    uint8_t traits;
};

constexpr uint8_t many = UINT8_MAX;

constexpr KnownAttribute knownAttributes[] = {
#define ARGOT_ATTRIBUTE(name, targets, fewest, most, traits) {keyOf(#name), #name, targets, fewest, most, traits},
#include "sema/validation/attributes.def"
#undef ARGOT_ATTRIBUTE
};

const KnownAttribute* findKnown(Name name) {
    const auto* found = std::find_if(std::begin(knownAttributes), std::end(knownAttributes),
                                     [&](const KnownAttribute& known) { return known.key == name.key(); });
    return found == std::end(knownAttributes) ? nullptr : found;
}

Target targetOf(const ast::Decl& decl) {
    switch (decl.kind) {
    case DeclKind::Variable: return OnVariable;
    case DeclKind::Parameter: return OnParameter;
    case DeclKind::Struct: return OnStruct;
    case DeclKind::Enum: return OnEnum;
    case DeclKind::Interface: return OnInterface;
    default: return decl.as<ast::FuncDecl>() ? OnFunction : OnOther;
    }
}

Target targetOf(const Stmt& statement) {
    if (statement.kind == StmtKind::Loop || statement.kind == StmtKind::DoLoop) return OnLoop;
    return statement.kind == StmtKind::If || statement.kind == StmtKind::Switch ? OnBranch : OnOtherStatement;
}

void reportArgumentCount(Context& context, const Attribute& attribute, size_t fewest, size_t most) {
    const std::string range = argot::toText(fewest) + (most == fewest ? ""
                                                       : most == many ? " or more"
                                                                      : " to " + argot::toText(most));
    context.report(attribute.loc, diag::invalidAttribute, attribute.name,
                   range + (most == 1 ? " argument" : " arguments"));
}

uint16_t targetsOfUserAttribute(const ast::Decl& definition) {
    uint16_t targets = 0;
    for (const Attribute& usage : definition.attributes) {
        if (usage.name != "__AttributeUsage"_n || usage.arguments.empty()) continue;
        switch (usage.arguments[0]->name) {
        case "Function"_n: targets |= OnFunction; break;
        case "Param"_n: targets |= OnParameter; break;
        case "Struct"_n: targets |= OnType; break;
        case "Var"_n: targets |= OnVariable | OnParameter; break;
        default: targets |= OnDeclaration; break;
        }
    }
    return targets;
}

void checkUserArguments(const Site& site, const Attribute& attribute, ast::ContainerDecl& definition) {
    checkSignature(site.context, definition);
    const List<ast::VarDecl*>& fields = definition.fields;
    const size_t given = attribute.arguments.size();
    if (given > fields.size() || (given < fields.size() && !fields[given]->initializerSyntax))
        return reportArgumentCount(site.context, attribute, fields.size(), fields.size());
    for (size_t i = 0; i < given; ++i)
        coerce(site, checkOperand(site, *attribute.arguments[i]), typeOf(site.context, *fields[i]));
}

void reportUnknown(Context& context, const Attribute& attribute) {
    context.report(attribute.loc, diag::unknownAttributeName, attribute.name);
    Suggestion suggestion(attribute.name.text());
    for (const KnownAttribute& known : knownAttributes)
        if (suggestion.isCloser(known.name)) suggestion.take(known.name);
    suggestion.report(context, attribute.loc);
}

/// Null for any but a built-in attribute in its place.
const KnownAttribute* checkName(const Site& site, const Attribute& attribute, Target target) {
    if (!attribute.isBracketed || attribute.name.text().starts_with("__")) return nullptr;
    const KnownAttribute* known = findKnown(attribute.name);
    ast::ContainerDecl* definition =
        known && (known->targets & target) ? nullptr : findUserAttribute(site, attribute.name);
    if (!known && !definition)
        reportUnknown(site.context, attribute);
    else if (!(target & (definition ? targetsOfUserAttribute(*definition) : known->targets)))
        site.context.report(attribute.loc, diag::misplacedAttribute, attribute.name);
    else if (definition)
        checkUserArguments(site, attribute, *definition);
    else if (attribute.arguments.size() < known->fewestArguments || attribute.arguments.size() > known->mostArguments)
        reportArgumentCount(site.context, attribute, known->fewestArguments, known->mostArguments);
    else
        return known;
    return nullptr;
}

void checkWaveSize(Context& context, ast::Decl& decl, const Attribute& attribute) {
    for (const Term* size : attributeTerms(context, decl, attribute))
        if (size->is(TermKind::Integer) && (size->value < 4 || size->value > 128 || !std::has_single_bit(size->value)))
            context.report(attribute.loc, diag::invalidAttribute, attribute.name, "a power of two from 4 to 128");
}

void checkMeaning(Context& context, ast::Decl& decl, const Attribute& attribute) {
    switch (attribute.name) {
    case "WaveSize"_n: return checkWaveSize(context, decl, attribute);
    case "require"_n: return validateRequire(context, decl, attribute);
    case "RemovedSince"_n:
        if (!removalVersionOf(attribute))
            context.report(attribute.loc, diag::invalidAttribute, attribute.name, "a version from -1 to 9999");
        return;
    case "NoDiscard"_n:
        if (decl.type == context.terms.voidType) context.report(decl.loc, diag::noDiscardOnVoid);
        return;
    case "UnscopedEnum"_n:
        if (decl.attribute("__scoped"_n))
            context.report(attribute.loc, diag::conflictingModifiers, attribute.name, "enum class");
        return;
    case "__scoped"_n:
        if (decl.name.text().starts_with("__anonymous")) context.report(attribute.loc, diag::anonymousScopedEnum);
        return;
    case "layout_binding"_n:
    case "layout_set"_n: attributeTerms(context, decl, attribute); return;
    case "volatile"_n:
        if (!isGlslLike(decl)) reportRetired(context, *decl.module, attribute.loc, "volatile", "use Atomic<T>");
        return;
    case "__after_keyword"_n:
        return reportRetired(context, *decl.module, attribute.loc, "struct [attribute]",
                             "write attributes before the keyword");
    default: return;
    }
}

} // namespace

ast::ContainerDecl* findUserAttribute(const Site& site, Name name) {
    Candidates found;
    lookupName(site, site.context.workspace.names.intern(toText(name) + "Attribute"), found);
    if (found.empty()) lookupName(site, name, found);
    return !found.empty() && found[0].decl->attribute("__AttributeUsage"_n) ? found[0].decl->as<ast::ContainerDecl>()
                                                                            : nullptr;
}

void validateAttributes(Context& context, ast::Decl& decl) {
    for (const Attribute& attribute : decl.attributes) {
        const KnownAttribute* known = checkName({context, decl.parent}, attribute, targetOf(decl));
        if (known && (known->traits & Integers)) attributeTerms(context, decl, attribute);
        if (known && (known->traits & Once) && decl.attribute(attribute.name) != &attribute)
            context.report(attribute.loc, diag::conflictingModifiers, attribute.name, "an earlier one");
        checkMeaning(context, decl, attribute);
    }
}

void validateAttributes(const Site& site, const Stmt& statement) {
    for (const Attribute& attribute : statement.attributes) {
        checkName(site, attribute, targetOf(statement));
        if (attribute.name == "__requireCapability"_n) validateRequire(site.context, *site.scope, attribute);
    }
}

} // namespace argot::sema
