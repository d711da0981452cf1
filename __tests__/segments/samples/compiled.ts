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
template <> struct Cart<bool> {}; «interface shop > Struct Cart»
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
