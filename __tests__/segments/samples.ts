/** A mark gives the type and the name of the segment that holds its line, after the names of its parents. */
export const SCRIPT_SAMPLES = {
  "cart.ts": `
"use server"; «pragma Pragma»
import { db } from "./db"; «imports Imports»

export { tax } from "./tax"; «imports Imports»

export const LIMIT = 10; «constants Constant LIMIT»

/** A basket. */ «interface Class Cart»
@Injectable() «interface Class Cart»
export class Cart {
  items: Item[] = []; «properties Cart > Property items»

  constructor() {} «initializer Cart > Initializer constructor()»

  /** Takes money off. */ «method Cart > Method applyCoupon()»
  @Logged() «method Cart > Method applyCoupon()»
  applyCoupon(code: string) {
    const lower = code.toLowerCase(); «method Cart > Method applyCoupon()»
    // Only live ones. «method Cart > applyCoupon > Method isLive()»
    const isLive = (coupon) => {
      return coupon.live; «method Cart > applyCoupon > Method isLive()»
    };
    return coupons.filter((coupon) => {
      return isLive(coupon); «method Cart > Method applyCoupon()»
    });
  }

  onClick = () => {}; «method Cart > Method onClick()»
} «interface Class Cart»

interface Store { «interface Interface Store»
  save(cart: Cart): void; «method Store > Method save()»
}
type Id = string; «interface Type Id»
enum Size { Small } «interface Enum Size»
export const total = async () => 1; «method Method total()»
export default function () {} «method Method default()»
`,
  "button.tsx": `
export const Button = memo(forwardRef((props) => {
  const press = useCallback(() => {
    track(); «method Button > Method press()»
  }, []);
  return <button onClick={press} />; «method Method Button()»
}));
`,
  "server.js": `
const express = require("express"); «imports Imports»
app.use(cors()); «other Top-level code»
app.get("/users/:id", auth, async (request, response) => {
  response.send(cache.get("user", () => {
    return 1; «method Route GET /users/:id»
  }));
});
router
  .get("/a", () => {
    first(); «method Route GET /a»
  })
  .post("/a", () => {
    second(); «method Route POST /a»
  });
Cart.prototype.clear = function () {}; «method Method clear()»
const actions = { «constants Constant actions»
  reset: () => {}, «method actions > Method reset()»
};
`,
  "cart.test.js": `
describe("Cart", () => { «test Suite "Cart"»
  beforeEach(() => {}); «test Cart > Hook beforeEach»
  it("adds tax", () => {
    expect(total()).toBe(1); «test Cart > Test "adds tax"»
  });
  test.each([1, 2])("holds %d", () => {}); «test Cart > Test "holds %d"»
  it.skip("rounds", async () => {}); «test Cart > Test "rounds"»
});
`,
  "Cart.vue": `
<template>
  <!-- <script>function hidden() {}</script> -->
  <p>function total() {}</p> «other Lines 1-5»
</template>
<script setup lang="ts" generic="T extends Map<string, number>">
function total(): number {
  return 1; «method Method total()»
}
</script>
`,
  "Cart.svelte": `
<script module>
  export const LIMIT = 1; «constants Constant LIMIT»
</script>
<script>
  function add() {} «method Method add()»
</script>
`,
  "cart.py": `
"""The basket.""" «other Docstring»
import os «imports Imports»
if TYPE_CHECKING:
    import db «imports Imports»

LIMIT = 10 «constants Constant LIMIT»

class Cart: «interface Class Cart»
    # Starts empty. «properties Cart > Property items»
    items = []

    def __init__(self): pass «initializer Cart > Initializer __init__()»

    def __del__(self): «deinitializer Cart > Deinitializer __del__()»
        pass

    # Takes money off. «method Cart > Method test_coupon()»
    @logged «method Cart > Method test_coupon()»
    def test_coupon(self):
        def is_live(coupon):
            return coupon.live «method Cart > test_coupon > Method is_live()»
        return 1 «method Cart > Method test_coupon()»
`,
  "tests/test_cart.py": `
def test_adds_tax(): «test Test test_adds_tax()»
    assert total() == 1
`,
  "cart.rb": `
# frozen_string_literal: true «pragma Pragma»
require "json" «imports Imports»
module Shop «interface Module Shop»
  class Cart
    # The most. «constants Shop > Cart > Constant LIMIT»
    LIMIT = 10
    attr_reader :items «properties Shop > Cart > Property items»
    def initialize «initializer Shop > Cart > Initializer initialize()»
    end
    private def self.build «method Shop > Cart > Method build()»
    end
  end
end
get "/cart" do
  cart.to_json «method Route GET /cart»
end
RSpec.describe Cart do «test Suite Cart»
  it "adds tax" do
    expect(total).to eq 1 «test Cart > Test "adds tax"»
  end
end
`,
  "Cart.php": `
<?php «pragma Pragma»
namespace Shop; «imports Imports»
use Shop\\Tax;
final class Cart «interface Class Cart»
{
    const LIMIT = 10; «constants Cart > Constant LIMIT»
    private array $items; «properties Cart > Property $items»
    public function __construct() {} «initializer Cart > Initializer __construct()»
    public function __destruct() {} «deinitializer Cart > Deinitializer __destruct()»
    /** @test */ «test Cart > Test addsTax()»
    public function addsTax() {}
}
$app->post('/cart', function ($request) {
    return 1; «method Route POST /cart»
});
`,
  "deploy.sh": `
#!/bin/bash «pragma Pragma»
source ./env.sh «imports Imports»
readonly LIMIT=10 «constants Constant LIMIT»
# Sends it. «method Method upload()»
upload() {
  local file=$1 «method Method upload()»
}
upload site.tar «other Top-level code»
`,
};

export const COMPILED_SAMPLES = {
  "cart.go": `
//go:build linux «pragma Pragma»

package shop «imports Imports»

import "fmt"

const Limit = 10 «constants Constant Limit»

// Cart is a basket. «interface Struct Cart»
type Cart struct {
	items []Item «properties Cart > Property items»
}

// Total adds up. «method Cart > Method Total()»
func (c *Cart) Total() int {
	round := func(n int) int {
		return n «method Total > Method round()»
	}
	router.GET("/cart", func(c *Context) {
		c.Send() «method Total > Route GET /cart»
	})
}
`,
  "cart_test.go": `
func TestTotal(t *testing.T) { «test Test TestTotal()»
	t.Run("adds tax", func(t *testing.T) {
		check() «test TestTotal > Test "adds tax"»
	})
}
`,
  "Cart.java": `
package shop; «imports Imports»
import java.util.List;
/** A basket. */ «interface Class Cart»
public class Cart {
  static final int LIMIT = 10; «constants Cart > Constant LIMIT»
  private List<Item> items; «properties Cart > Property items»
  Cart() {} «initializer Cart > Initializer Cart()»
  @Override «method Cart > Method toString()»
  public String toString() {
    return new Object() {
      public String name() { return ""; } «method Cart > toString > Method name()»
    }.name();
  }
  @Test «test Cart > Test addsTax()»
  void addsTax() {}
  enum Size { SMALL } «interface Cart > Enum Size»
}
`,
  "Cart.kt": `
package shop «imports Imports»
/** A basket. */ «interface Class Cart»
class Cart(val id: Int) {
  val items = listOf(1) «properties Cart > Property items»
  init { check() } «initializer Cart > Initializer init()»
  @Test «test Cart > Test addsTax()»
  fun addsTax() {
  }
  companion object { «interface Cart > Companion object»
    const val LIMIT = 10 «constants Cart > Constant LIMIT»
  }
}
fun Application.routes() { «method Method routes()»
  get("/cart") {
    respond() «method routes > Route GET /cart»
  }
}
`,
  "Cart.swift": `
import Foundation «imports Imports»
@MainActor «interface Class Cart»
final class Cart {
    static let limit = 10 «constants Cart > Constant limit»
    var total: Int { 1 } «properties Cart > Property total»

    // MARK: - Life cycle «pragma Cart > Pragma»
    /// Starts empty. «initializer Cart > Initializer init()»
    init() {}
    #if DEBUG «pragma Cart > Pragma»
    deinit {} «deinitializer Cart > Deinitializer deinit()»
    #endif
}
extension Cart: Codable { «extension Extension Cart»
    func applyCoupon() {} «method Cart > Method applyCoupon()»
}
protocol Store {} «interface Protocol Store»
struct Item {} «interface Struct Item»
`,
  "Cart.h": `
#import <Foundation/Foundation.h> «imports Imports»
NS_ASSUME_NONNULL_BEGIN «pragma Pragma»
typedef NS_ENUM(NSInteger, CartState) {
    CartStateOpen, «interface Enum CartState»
};
@interface Cart : NSObject «interface Interface Cart»
@property (nonatomic) NSArray *items; «properties Cart > Property items»
- (void)applyCoupon:(NSString *)code force:(BOOL)force API_AVAILABLE(ios(13)); «method Cart > Method applyCoupon:force:»
@end
`,
  "Cart.m": `
@interface Cart () «extension Extension Cart»
@end
@implementation Cart «interface Class Cart»
#pragma mark - Life cycle «pragma Cart > Pragma»
- (instancetype)initWithId:(int)id { «initializer Cart > Initializer initWithId:»
}
/** Lets go. */ «deinitializer Cart > Deinitializer dealloc()»
- (void)dealloc {
}
@end
@implementation Cart (Tax) «extension Category Cart (Tax)»
@end
`,
  "cart.c": `
#include <stdio.h> «imports Imports»
#define LIMIT 10 «constants Macro LIMIT»
typedef struct { «interface Struct cart»
  int size; «properties cart > Property size»
} cart;
static int (*hook)(void); «properties Variable hook»
#ifdef WIDE «pragma Pragma»
static char *name(long id) { «method Method name()»
#else
static char *name(int id) {
#endif
  return 0; «method Method name()»
}
`,
  "cart.cpp": `
#pragma once «pragma Pragma»
SHOP_BEGIN_NAMESPACE
namespace shop { «other Namespace shop»
template <typename T> «interface shop > Class Cart»
class SHOP_API Cart {
 public:
  SHOP_CONSTEXPR Cart() {} «initializer shop > Cart > Initializer Cart()»
  ~Cart(); «deinitializer shop > Cart > Deinitializer ~Cart()»
  bool operator==(Cart other) const; «method shop > Cart > Method operator==()»
};
int& Cart<int>::total() { «method shop > Cart > Method total()»
}
}
TEST(Cart, AddsTax) { «test Test Cart.AddsTax»
}
TEST_CASE("rounds") {
  CHECK(1); «test Test "rounds"»
}
`,
  "Cart.cs": `
using System; «imports Imports»
namespace Shop; «imports Imports»
/// <summary>A basket.</summary> «interface Class Cart»
public class Cart
{
    private const int Limit = 10; «constants Cart > Constant Limit»
    public int Total { get; set; } «properties Cart > Property Total»
    #region Life «pragma Cart > Pragma»
    public Cart() {} «initializer Cart > Initializer Cart()»
    ~Cart() {} «deinitializer Cart > Deinitializer Cart()»
    #endregion
    [Fact] «test Cart > Test AddsTax()»
    public void AddsTax() {}
    void Map()
    {
        app.MapGet("/cart", () => 1); «method Cart > Map > Route GET /cart»
    }
}
`,
  "cart.rs": `
#![allow(unused)] «pragma Pragma»
use std::fmt; «imports Imports»
const LIMIT: u8 = 10; «constants Constant LIMIT»
/// A basket. «interface Struct Cart»
#[derive(Debug)] «interface Struct Cart»
struct Cart {
    items: Vec<u8>, «properties Cart > Property items»
}
impl Drop for Cart { «extension Impl Drop for Cart»
    fn drop(&mut self) {} «deinitializer Cart > Deinitializer drop()»
}
mod tests { «other Module tests»
    #[test] «test tests > Test adds_tax()»
    fn adds_tax() {}
}
`,
};
