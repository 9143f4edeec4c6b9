#include <gtest/gtest.h>

#include "tests/fixtures/terms.h"

namespace sang::test {
namespace {

TEST(Stoplist, EnglishFunctionWordsGoByDefault) {
  EXPECT_EQ(terms("The harvest, which they didn’t, and rice"),
            (Strings{"harvest", "rice", "the harvest", "and rice"}));
}

TEST(Stoplist, AnEmptyOneKeepsEverything) {
  EXPECT_EQ(all_terms("of the, có thể"), (Strings{"of", "the", "có", "thể", "of the", "có thể"}));
}

TEST(Stoplist, YourOwnReplacesTheBuiltInOnes) {
  EXPECT_EQ(terms("the, rice, và", {"rice\n"}), (Strings{"the", "và"}));
}

TEST(Stoplist, ItIsNormalisedLikeTheText) {
  EXPECT_EQ(terms("hòa, đà, việt, lúa", {"HOÀ\r\n\u00D0à\r\nvie\u0323\u0302t"}), Strings{"lúa"});
}

TEST(Stoplist, AListedPairLeavesItsHalves) {
  EXPECT_EQ(terms("read more", {"read more"}), (Strings{"read", "more"}));
}

TEST(Stoplist, CommentsAreNotEntries) {
  EXPECT_EQ(terms("rice, corn, oats", {"# rice\ncorn # oats"}), (Strings{"rice", "oats"}));
}

}  // namespace
}  // namespace sang::test
