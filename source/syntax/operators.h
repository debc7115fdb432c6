// The operators that tokens spell, for the parser and for `#if`.
#pragma once

#include "support/scalar.h"
#include "syntax/token.h"

namespace argot {

struct BinaryOperator {
    Operator op = Operator::None;
    int precedence = 0; ///< Higher binds tighter; 0 for a token that is no binary operator.
};

constexpr int relationalPrecedence = 8;

constexpr BinaryOperator binaryOperator(TokenKind kind) {
    switch (kind) {
    case TokenKind::Or: return {Operator::LogicalOr, 1};
    case TokenKind::Xor: return {Operator::LogicalXor, 2};
    case TokenKind::And: return {Operator::LogicalAnd, 3};
    case TokenKind::Bar: return {Operator::BitOr, 4};
    case TokenKind::Caret: return {Operator::BitXor, 5};
    case TokenKind::Ampersand: return {Operator::BitAnd, 6};
    case TokenKind::Equal: return {Operator::Equal, 7};
    case TokenKind::NotEqual: return {Operator::NotEqual, 7};
    case TokenKind::Less: return {Operator::Less, relationalPrecedence};
    case TokenKind::Greater: return {Operator::Greater, relationalPrecedence};
    case TokenKind::LessEqual: return {Operator::LessEqual, relationalPrecedence};
    case TokenKind::GreaterEqual: return {Operator::GreaterEqual, relationalPrecedence};
    case TokenKind::ShiftLeft: return {Operator::ShiftLeft, 9};
    case TokenKind::ShiftRight: return {Operator::ShiftRight, 9};
    case TokenKind::Plus: return {Operator::Add, 10};
    case TokenKind::Minus: return {Operator::Subtract, 10};
    case TokenKind::Star: return {Operator::Multiply, 11};
    case TokenKind::Slash: return {Operator::Divide, 11};
    case TokenKind::Percent: return {Operator::Remainder, 11};
    default: return {};
    }
}

constexpr Operator prefixOperator(TokenKind kind) {
    switch (kind) {
    case TokenKind::Minus: return Operator::Negate;
    case TokenKind::Plus: return Operator::Plus;
    case TokenKind::Not: return Operator::Not;
    case TokenKind::Tilde: return Operator::Complement;
    case TokenKind::Increment: return Operator::Increment;
    case TokenKind::Decrement: return Operator::Decrement;
    case TokenKind::Star: return Operator::Dereference;
    case TokenKind::Ampersand: return Operator::AddressOf;
    default: return Operator::None;
    }
}

constexpr bool isAssignment(TokenKind kind) {
    return kind >= TokenKind::Assign && kind <= TokenKind::ShiftRightAssign;
}

/// What a compound assignment applies; `None` for `=`. The tokens stand in the order of their operators.
constexpr Operator assignmentOperator(TokenKind kind) {
    const int offset = static_cast<int>(kind) - static_cast<int>(TokenKind::PlusAssign);
    return offset < 0 ? Operator::None
                      : binaryOperator(static_cast<TokenKind>(static_cast<int>(TokenKind::Plus) + offset)).op;
}

} // namespace argot
